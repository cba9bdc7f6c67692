#include "app/common/Console.h"
#include "app/common/DataFolder.h"
#include "app/common/QuitSignals.h"
#include "app/desktop/Desktop.h"
#include "app/desktop/DisplayGuard.h"
#include "core/base/UserText.h"
#include "core/i18n/Language.h"
#include "core/net/Invitation.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QScreen>
#include <QUrl>

using namespace lan;

namespace {

struct Main {
    Q_DECLARE_TR_FUNCTIONS(Main)
};

struct Launch {
    QString dataFolder;
    QString name;
    bool hosts = false;
    std::optional<Endpoint> joins;
    QString soloGame;
    QString file;
    QString invitation;
    bool mayUseRunningWindow = false;
    QString noDisplay; ///< Translated while an application exists to do it.
};

[[noreturn]] void wrongUsage(const QString &cause) { exitWithError(cause, 2); }

template <class T>
T orWrongUsage(const Result<T> &result)
{
    if (!result)
        wrongUsage(result.error().message);
    return *result;
}

/// The desktop file takes URLs, so a file manager may pass a file as one.
QString existingFile(const QString &argument)
{
    const QString path = argument.startsWith(u"file:/") ? QUrl(argument).toLocalFile() : argument;
    if (!QFileInfo::exists(path))
        wrongUsage(Main::tr("There is no file \"%1\".").arg(argument));
    return QFileInfo(path).absoluteFilePath();
}

/// Needs no display, so that `--help` and mistakes are answered on any terminal.
Launch readCommandLine(int argc, char **argv)
{
    const QCoreApplication withoutDisplay(argc, argv);
    nameApplication();
    installTranslations();
    setApplicationLanguage({});

    QCommandLineParser parser;
    parser.setApplicationDescription(
        Main::tr("Board games with friends on the LAN, or against bots."));
    const QCommandLineOption help({"h", "help"}, Main::tr("Shows this help."));
    const QCommandLineOption version = parser.addVersionOption();
    parser.addOptions(
        {help,
         {"host", Main::tr("Starts at choosing a game to host.")},
         {"join", Main::tr("Joins the host at this address."), "ADDRESS"},
         {"solo", Main::tr("Starts a game against bots, such as connect-four."), "GAME"},
         {"name", Main::tr("Plays under this name."), "NAME"},
         {"data-dir", Main::tr("Where games and settings are kept."), "DIR", defaultDataFolder()}});
    parser.addPositionalArgument("FILE", Main::tr("Opens this saved game, or PGN or PDN file."),
                                 "[FILE |");
    parser.addPositionalArgument("LINK", Main::tr("Opens this lan-games:// invitation."), "LINK]");
    if (!parser.parse(QCoreApplication::arguments()))
        wrongUsage(parser.errorText());
    if (parser.isSet(help))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();
    QStringList files = parser.positionalArguments();
    // A link with spaces in it may come as several words.
    const bool isLink = Invitation::isMeant(files.join(' ')) && !QFileInfo::exists(files.first());
    if (isLink)
        files = QStringList{files.join(' ')};
    if (files.size() > 1)
        wrongUsage(Main::tr("Unexpected argument \"%1\".").arg(files[1]));
    if (parser.isSet("host") + parser.isSet("join") + parser.isSet("solo") + files.size() > 1)
        wrongUsage(Main::tr("Give only one of --host, --join, --solo, a file and a link."));

    Launch launch{.dataFolder = QDir(parser.value("data-dir")).absolutePath(),
                  .hosts = parser.isSet("host")};
    launch.noDisplay = Main::tr("LAN Games cannot open a window, because no display answers or "
                                "Qt's plugin for it is missing (%1).");
    if (isLink) {
        // A fault in it is shown in the window: who clicks a link has no terminal.
        launch.invitation = files.first();
        launch.mayUseRunningWindow = !parser.isSet("name");
    } else if (!files.isEmpty()) {
        launch.file = existingFile(files.first());
    }
    if (parser.isSet("name"))
        launch.name = orWrongUsage(checkedUsername(parser.value("name")));
    if (Invitation::isMeant(parser.value("join")))
        launch.invitation = orWrongUsage(Invitation::parse(parser.value("join"))).toString();
    else if (parser.isSet("join"))
        launch.joins = orWrongUsage(Endpoint::parse(parser.value("join")));
    if (parser.isSet("solo"))
        launch.soloGame = orWrongUsage(findGame(allGames(), parser.value("solo")))->info().key;
    return launch;
}

/// On an unscaled 4K screen, such as a television, text and buttons would be too small.
bool needsDoubleSize()
{
    constexpr int leastHeight = 2000;
    const auto isHuge = [](const QScreen *screen) {
        return qMin(screen->size().width(), screen->size().height()) >= leastHeight;
    };
    return !qEnvironmentVariableIsSet("QT_SCALE_FACTOR") &&
           std::ranges::all_of(QGuiApplication::screens(), isHuge);
}

/// File dialogs open in the working folder. After a double click that is the program's own, or the
/// root, where a saved game would not be found again, or be removed with the program.
void leaveProgramFolder()
{
    const QDir here = QDir::current();
    const QString start = here.isRoot() ? here.path() : here.path() + '/';
    const bool holdsProgram = (QCoreApplication::applicationDirPath() + '/').startsWith(start);
    if (holdsProgram && here != QDir::home() &&
        !QDir::setCurrent(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)))
        QDir::setCurrent(QDir::homePath());
}

} // namespace

int main(int argc, char **argv)
{
    const Launch launch = readCommandLine(argc, argv);
    // Nothing here uses OpenGL, and loading its drivers costs time and memory.
    if (!qEnvironmentVariableIsSet("QT_XCB_GL_INTEGRATION"))
        qputenv("QT_XCB_GL_INTEGRATION", "none");
    // Qt gets no arguments: a link must not be able to name one of its options, such as a plugin.
    int programAlone = 1;
    std::optional<QApplication> application;
    {
        const DisplayGuard guard(launch.noDisplay);
        application.emplace(programAlone, argv);
    }
    // Qt knows the screens only once it has started, and reads the scale only as it starts.
    if (needsDoubleSize()) {
        qputenv("QT_SCALE_FACTOR", "2");
        application.emplace(programAlone, argv);
    }
    // Wayland finds the window's icon by it.
    QGuiApplication::setDesktopFileName("lan-games");

    nameApplication();
    if (launch.mayUseRunningWindow && InvitationRelay::send(launch.dataFolder, launch.invitation))
        return 0;
    quitOnSignals();
    leaveProgramFolder();

    Desktop desktop(launch.dataFolder, launch.name);
    if (launch.hosts)
        desktop.window().chooseGame(SetupMode::Lan);
    else if (launch.joins)
        desktop.window().join(*launch.joins);
    else if (!launch.invitation.isEmpty())
        desktop.window().openInvitation(launch.invitation);
    else if (!launch.file.isEmpty())
        desktop.window().openFile(launch.file);
    else if (const GameUi *ui = findGameUi(allGameUis(), launch.soloGame))
        desktop.window().playSolo(*ui);
    desktop.window().show();
    return QApplication::exec();
}
