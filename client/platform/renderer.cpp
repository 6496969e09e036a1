#include "client/platform/renderer.hpp"

#include <array>
#include <cstddef>

#ifdef _WIN32
#include <GL/glew.h>
#else
#include <GLES3/gl3.h>
#endif

#include "common/base/files.hpp"

namespace redoubt {
namespace {

enum Attribute : GLuint { kPosition, kTexturePoint, kColour };

// With no version line these are valid for desktop OpenGL 2.1 and for WebGL alike.
constexpr const char* kVertexShader = R"(
uniform vec2 size;
attribute vec2 position;
attribute vec2 texture_point;
attribute vec4 colour;
varying vec2 at;
varying vec4 tint;
void main() {
  at = texture_point;
  tint = colour;
  gl_Position = vec4(2.0 * position.x / size.x - 1.0, 1.0 - 2.0 * position.y / size.y, 0.0, 1.0);
})";

constexpr const char* kFragmentShader = R"(
#ifdef GL_ES
precision highp float;
#endif
uniform sampler2D image;
varying vec2 at;
varying vec4 tint;
void main() { gl_FragColor = tint * texture2D(image, at); })";

constexpr const char* kTooOld = "Redoubt needs OpenGL 2.1, and this display has less.";

GLuint new_program() {
#ifdef _WIN32
  // Windows links only OpenGL 1.1. The rest comes from the display's driver.
  if (glewInit() != GLEW_OK || !GLEW_VERSION_2_1 || glGenerateMipmap == nullptr)
    throw InputError(kTooOld);
#endif
  return glCreateProgram();
}

void attach_shader(GLuint program, GLenum kind, const char* source) {
  const GLuint shader = glCreateShader(kind);
  glShaderSource(shader, 1, &source, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
}

const void* buffer_offset(std::size_t bytes) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset in place of a pointer.
  return reinterpret_cast<const void*>(bytes);
}

void read_vertices_from(std::size_t first) {
  const auto point = [&](Attribute attribute, int count, GLenum type, std::size_t member) {
    glVertexAttribPointer(attribute, count, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                          sizeof(ImDrawVert), buffer_offset(first * sizeof(ImDrawVert) + member));
  };
  point(kPosition, 2, GL_FLOAT, offsetof(ImDrawVert, pos));
  point(kTexturePoint, 2, GL_FLOAT, offsetof(ImDrawVert, uv));
  point(kColour, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));
}

int whole_pixels(float pixels) { return static_cast<int>(pixels); }

}  // namespace

Renderer::Renderer() : program_(new_program()) {
  attach_shader(program_, GL_VERTEX_SHADER, kVertexShader);
  attach_shader(program_, GL_FRAGMENT_SHADER, kFragmentShader);
  glBindAttribLocation(program_, kPosition, "position");
  glBindAttribLocation(program_, kTexturePoint, "texture_point");
  glBindAttribLocation(program_, kColour, "colour");
  glLinkProgram(program_);
  GLint is_linked = 0;
  glGetProgramiv(program_, GL_LINK_STATUS, &is_linked);
  if (is_linked == 0) throw InputError(kTooOld);
  glUseProgram(program_);

  std::array<GLuint, 2> buffers{};
  glGenBuffers(2, buffers.data());
  glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
  for (const Attribute each : {kPosition, kTexturePoint, kColour}) glEnableVertexAttribArray(each);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

void Renderer::bind(const Texture& texture) {
  Uploaded& uploaded = textures_[&texture];
  uploaded.last_frame = frames_;
  const bool is_new = uploaded.name == 0;
  if (is_new) glGenTextures(1, &uploaded.name);
  glBindTexture(GL_TEXTURE_2D, uploaded.name);
  if (!is_new && uploaded.version == texture.version) return;
  uploaded.version = texture.version;
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, texture.width, texture.height, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, texture.pixels.data());
  if (texture.has_mipmaps) glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  texture.has_mipmaps ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Renderer::free_unused_textures() {
  constexpr std::uint64_t kFramesKept = 300;
  std::erase_if(textures_, [&](const auto& entry) {
    const bool is_unused = entry.second.last_frame + kFramesKept < frames_;
    if (is_unused) glDeleteTextures(1, &entry.second.name);
    return is_unused;
  });
}

void Renderer::draw_list(const ImDrawList& list, float height) {
  glBufferData(GL_ARRAY_BUFFER, list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data,
               GL_STREAM_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, list.IdxBuffer.size_in_bytes(), list.IdxBuffer.Data,
               GL_STREAM_DRAW);
  // Each call is costly in a browser, so only what differs from the last command is set.
  const ImDrawCmd* last = nullptr;
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const ImVec4 clip = command.ClipRect;
    if (command.ElemCount == 0 || clip.z <= clip.x || clip.w <= clip.y) continue;
    if (last == nullptr || last->VtxOffset != command.VtxOffset)
      read_vertices_from(command.VtxOffset);
    if (last == nullptr || last->TextureId != command.TextureId)
      bind(*static_cast<const Texture*>(command.TextureId));
    glScissor(whole_pixels(clip.x), whole_pixels(height - clip.w), whole_pixels(clip.z - clip.x),
              whole_pixels(clip.w - clip.y));
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), GL_UNSIGNED_SHORT,
                   buffer_offset(command.IdxOffset * sizeof(ImDrawIdx)));
    last = &command;
  }
}

void Renderer::draw(const Frame& frame) {
  ++frames_;
  free_unused_textures();
  const ImDrawData& drawing = *frame.drawing;
  const ImVec2 size = drawing.DisplaySize;
  const ImVec4 background = ImGui::ColorConvertU32ToFloat4(frame.background);
  glViewport(0, 0, whole_pixels(size.x), whole_pixels(size.y));
  glDisable(GL_SCISSOR_TEST);
  glClearColor(background.x, background.y, background.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_SCISSOR_TEST);
  glUniform2f(glGetUniformLocation(program_, "size"), size.x, size.y);
  for (int list = 0; list < drawing.CmdListsCount; ++list)
    draw_list(*drawing.CmdLists[list], size.y);
}

}  // namespace redoubt
