#include "ui/shell/files/FileOpener.h"

#include "ui/kit/theme/Theme.h"
#include "ui/shell/widgets/Banner.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMimeData>
#include <QShortcut>
#include <QThread>
#include <QWindow>

#include <atomic>

namespace lan {

struct FileOpener::Job {
    QString name;
    std::atomic<double> share = 0;
    std::atomic<bool> isCancelled = false;
    // The thread sets one of these. Read them only once it has finished.
    std::optional<Result<GameFile>> outcome;
    std::optional<Result<SavedGame>> saved;
};

FileOpener::FileOpener(QWidget *window, Catalogue games)
    : m_window(window), m_games(std::move(games)), m_progress(new Banner(window, space::narrow))
{
    constexpr int tickMs = 200;
    m_ticker.setInterval(tickMs);
    connect(&m_ticker, &QTimer::timeout, this, &FileOpener::showProgress);
    connect(m_progress, &Banner::dismissed, this, &FileOpener::cancel);
    new QShortcut(QKeySequence::Paste, window, this,
                  [this] { openMimeData(QGuiApplication::clipboard()->mimeData()); });
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

FileOpener::~FileOpener()
{
    cancel();
    for (QThread *thread : findChildren<QThread *>())
        thread->wait();
}

bool FileOpener::eventFilter(QObject *watched, QEvent *event)
{
    // Drops are taken from the native window, before a board or a log can swallow them.
    if (watched == m_window) {
        if (event->type() == QEvent::Show)
            m_window->windowHandle()->installEventFilter(this);
        return false;
    }
    const QEvent::Type type = event->type();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    auto *drop = static_cast<QDropEvent *>(event);
    const QMimeData *data = drop->mimeData();
    const bool isOverField =
        qobject_cast<QLineEdit *>(m_window->childAt(drop->position().toPoint()));
    const bool isFile = data->hasUrls() && (!isOverField || data->urls().value(0).isLocalFile());
    if (drop->source() || !(isFile || (data->hasText() && !isOverField)))
        return false;
    // A move would make the source delete its file.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (type == QEvent::Drop)
        openMimeData(data);
    return true;
}

void FileOpener::askForFile()
{
    QStringList patterns{QString("*.") + SavedGame::suffix};
    for (const GameModule *game : m_games)
        if (game->notation())
            patterns << "*." + game->notation()->format().suffix;
    auto *dialog = new QFileDialog(m_window, tr("Open a game file"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({tr("Game files (%1)").arg(patterns.join(' ')), tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this, &FileOpener::openFile);
    dialog->open();
}

void FileOpener::openFile(const QString &path)
{
    startReading(QFileInfo(path).fileName(), [path] { return readImport(path); });
}

void FileOpener::openMimeData(const QMimeData *data)
{
    const QUrl url = data ? data->urls().value(0) : QUrl();
    if (url.isLocalFile())
        return openFile(url.toLocalFile());
    const QByteArray text = data ? data->text().toUtf8() : QByteArray();
    if (!url.isEmpty())
        emit failed({"not-a-file", tr("That is a link. Download the file, then open it here.")});
    else if (text.isEmpty())
        emit failed({"no-text", tr("There is no text to open. Copy a game or a FEN first.")});
    else if (text.size() > largestImport)
        emit failed({"too-large", tr("That text is larger than %1 MiB.").arg(largestImport >> 20)});
    else
        startReading({}, [text] { return Result<QByteArray>(text); });
}

void FileOpener::startReading(const QString &name, const std::function<Result<QByteArray>()> &fetch)
{
    cancel();
    m_job = std::make_shared<Job>();
    m_job->name = name;
    QThread *thread = QThread::create([job = m_job, games = m_games, fetch] {
        const auto onProgress = [&](double share) {
            job->share = share;
            return !job->isCancelled;
        };
        const auto bytes = fetch();
        if (bytes && SavedGame::isMeant(*bytes, job->name))
            job->saved = SavedGame::read(games, *bytes, onProgress);
        else
            job->outcome =
                bytes ? GameFile::read(games, *bytes, job->name, onProgress) : bytes.error();
    });
    thread->setParent(this);
    connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    connect(thread, &QThread::finished, this, [this, job = m_job] {
        if (job != m_job)
            return;
        cancel();
        auto &saved = job->saved;
        if (saved && *saved)
            emit savedGameRead(std::make_shared<const SavedGame>(std::move(**saved)));
        else if (saved)
            emit failed({saved->error().code,
                         tr("%1 cannot be opened. %2").arg(job->name, saved->error().message)});
        else if (Result<GameFile> &outcome = *job->outcome)
            emit gamesRead(std::make_shared<const GameFile>(std::move(*outcome)));
        else
            emit failed(outcome.error());
    });
    thread->start();
    m_ticker.start();
}

void FileOpener::showProgress()
{
    const QString percent = QString::number(int(100 * m_job->share));
    m_progress->warn(m_job->name.isEmpty() ? tr("Reading the text… %1%").arg(percent)
                                           : tr("Reading %1… %2%").arg(m_job->name, percent));
}

void FileOpener::cancel()
{
    if (const auto job = std::exchange(m_job, nullptr))
        job->isCancelled = true;
    m_ticker.stop();
    m_progress->showMessage({});
}

} // namespace lan
