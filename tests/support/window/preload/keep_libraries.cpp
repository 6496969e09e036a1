// Preloaded into the client so that no library is unloaded. Mesa unloads its driver when the window
// closes, and the leak checker could then not tell the driver's blocks from the client's own.
extern "C" int dlclose(void* /*library*/) { return 0; }
