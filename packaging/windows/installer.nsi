; Installs for one user, and so needs no administrator. Installer.cmake gives the definitions.
; The German, Spanish and French texts are model-translated.
Unicode true
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\LAN Games"
!define PROGRAM "$INSTDIR\lan-games.exe"

Name "LAN Games"
BrandingText "LAN Games ${VERSION}"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\LAN Games"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French

!macro Text name en de es fr
    LangString ${name} ${LANG_ENGLISH} "${en}"
    LangString ${name} ${LANG_GERMAN} "${de}"
    LangString ${name} ${LANG_SPANISH} "${es}"
    LangString ${name} ${LANG_FRENCH} "${fr}"
!macroend
!insertmacro Text Welcome \
    "This installs LAN Games for you alone, and needs no administrator. Your games and settings stay as they are." \
    "LAN Games wird nur für dich installiert, ohne Administratorrechte. Deine Spiele und Einstellungen bleiben, wie sie sind." \
    "LAN Games se instala solo para ti, sin permisos de administrador. Tus partidas y ajustes quedan como están." \
    "LAN Games sera installé pour vous uniquement, sans droits d’administrateur. Vos parties et réglages restent tels quels."
!insertmacro Text GamesStay \
    "This removes LAN Games. Your games and settings stay." \
    "LAN Games wird entfernt. Deine Spiele und Einstellungen bleiben." \
    "Se quitará LAN Games. Tus partidas y ajustes se conservan." \
    "LAN Games va être supprimé. Vos parties et réglages sont conservés."
!insertmacro Text Unsupported \
    "LAN Games needs a 64-bit Windows 10 or later." \
    "LAN Games braucht Windows 10 oder neuer mit 64 Bit." \
    "LAN Games necesita Windows 10 o posterior de 64 bits." \
    "LAN Games nécessite Windows 10 ou ultérieur en 64 bits."
!insertmacro Text StillRunning \
    "LAN Games is running. Close it, and try again." \
    "LAN Games läuft noch. Schließe es und versuche es noch einmal." \
    "LAN Games está en ejecución. Ciérralo y vuelve a intentarlo." \
    "LAN Games est en cours d’exécution. Fermez-le, puis réessayez."
!insertmacro Text SavedGame \
    "Saved game of LAN Games" "Gespeichertes Spiel von LAN Games" \
    "Partida guardada de LAN Games" "Partie enregistrée de LAN Games"

; Windows does not let a running program be opened for writing.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 1
            Quit
        ${EndIf}
    ${Loop}
!macroend

; After --, nothing in a file's name or in a link can be taken for an option.
!macro AddClass class description
    WriteRegStr HKCU "${CLASSES}\${class}" "" "${description}"
    WriteRegStr HKCU "${CLASSES}\${class}\DefaultIcon" "" '"${PROGRAM}",0'
    WriteRegStr HKCU "${CLASSES}\${class}\shell\open\command" "" '"${PROGRAM}" -- "%1"'
!macroend

; A type that another program already opens stays that program's; LAN Games joins "Open with".
!macro AddFileType suffix description
    !insertmacro AddClass "LANGames.${suffix}" "${description}"
    WriteRegStr HKCU "${CLASSES}\.${suffix}\OpenWithProgids" "LANGames.${suffix}" ""
    ReadRegStr $0 HKCR ".${suffix}" ""
    ReadRegStr $1 HKCU "${CLASSES}\.${suffix}" ""
    ${If} "$0$1" == ""
        WriteRegStr HKCU "${CLASSES}\.${suffix}" "" "LANGames.${suffix}"
    ${EndIf}
!macroend

!macro RemoveFileType suffix
    DeleteRegKey HKCU "${CLASSES}\LANGames.${suffix}"
    DeleteRegValue HKCU "${CLASSES}\.${suffix}\OpenWithProgids" "LANGames.${suffix}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${suffix}\OpenWithProgids"
    ReadRegStr $0 HKCU "${CLASSES}\.${suffix}" ""
    ${If} $0 == "LANGames.${suffix}"
        DeleteRegValue HKCU "${CLASSES}\.${suffix}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${suffix}"
!macroend

!macro TellExplorer
    !define /redef SHCNE_ASSOCCHANGED 0x08000000
    System::Call 'shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)'
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${RunningX64}
        MessageBox MB_ICONSTOP "$(Unsupported)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro WaitUntilClosed lan-games.exe
    !insertmacro WaitUntilClosed lan-games-cli.exe
    ; An older version's plugins must not stay behind.
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${FILES}"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\LAN Games.lnk" "${PROGRAM}"

    !insertmacro AddFileType langame "$(SavedGame)"
    !insertmacro AddFileType pgn "PGN"
    !insertmacro AddFileType pdn "PDN"
    !insertmacro AddClass lan-games "URL:LAN Games"
    WriteRegStr HKCU "${CLASSES}\lan-games" "URL Protocol" ""
    !insertmacro TellExplorer

    WriteRegStr HKCU "${UNINSTALL}" DisplayName "LAN Games"
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
    ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
    WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize $0
SectionEnd

; The games are in %LOCALAPPDATA%\lan-games, which this never touches.
Section Uninstall
    !insertmacro WaitUntilClosed lan-games.exe
    !insertmacro WaitUntilClosed lan-games-cli.exe
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\LAN Games.lnk"

    !insertmacro RemoveFileType langame
    !insertmacro RemoveFileType pgn
    !insertmacro RemoveFileType pdn
    DeleteRegKey HKCU "${CLASSES}\lan-games"
    DeleteRegKey HKCU "${UNINSTALL}"
    !insertmacro TellExplorer
SectionEnd
