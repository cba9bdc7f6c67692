#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>

namespace {

/// The archive brings the application's font along, in a folder beside the program.
void addBundledFonts()
{
    // The command line is read by an application without a display, which can have no fonts.
    if (!qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        return;
    const QDir folder(QCoreApplication::applicationDirPath() + "/fonts");
    for (const QString &name : folder.entryList({"*.otf"}, QDir::Files))
        QFontDatabase::addApplicationFont(folder.filePath(name));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(addBundledFonts)
