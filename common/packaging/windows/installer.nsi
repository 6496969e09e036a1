; Installs for one user, so it needs no administrator. ../dist.py defines VERSION, FILES, ICON and
; OUTPUT. Saves and settings are outside the program's folder, and uninstalling leaves them.
Target amd64-unicode
Name "Redoubt"
OutFile "${OUTPUT}"
Icon "${ICON}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Redoubt"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Redoubt"
!define SCHEME "Software\Classes\redoubt"

Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

!macro RemovePrograms
  ; Windows refuses to remove a program that is running.
  retry:
  ClearErrors
  Delete "$INSTDIR\bin\*.exe"
  IfErrors 0 removed
  MessageBox MB_RETRYCANCEL "Redoubt is running. Close it first." /SD IDCANCEL IDRETRY retry
  Abort
  removed:
  RMDir "$INSTDIR\bin"
  RMDir /r "$INSTDIR\share\redoubt"
  RMDir /r "$INSTDIR\share\doc\redoubt"
!macroend

Section
  !insertmacro RemovePrograms
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  CreateDirectory "$SMPROGRAMS\Redoubt"
  CreateShortcut "$SMPROGRAMS\Redoubt\Redoubt.lnk" "$INSTDIR\bin\redoubt.exe"
  CreateShortcut "$SMPROGRAMS\Redoubt\Redoubt server.lnk" "$INSTDIR\bin\redoubt-server.exe" \
    '--listen 0.0.0.0:7420 --data-dir "$LOCALAPPDATA\Redoubt\server"'

  WriteRegStr HKCU "${SCHEME}" "" "URL:Redoubt"
  WriteRegStr HKCU "${SCHEME}" "URL Protocol" ""
  WriteRegStr HKCU "${SCHEME}\shell\open\command" "" '"$INSTDIR\bin\redoubt.exe" "%1"'

  WriteRegStr HKCU "${LISTING}" DisplayName "Redoubt"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\bin\redoubt.exe"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

Function .onInstSuccess
  IfSilent +2
  Exec '"$INSTDIR\bin\redoubt.exe"'
FunctionEnd

Section Uninstall
  !insertmacro RemovePrograms
  RMDir "$INSTDIR\share\doc"
  RMDir "$INSTDIR\share"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  RMDir /r "$SMPROGRAMS\Redoubt"
  DeleteRegKey HKCU "${SCHEME}"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
