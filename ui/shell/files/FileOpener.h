#pragma once

#include "core/client/files/GameFile.h"
#include "core/saved/SavedGame.h"

#include <QObject>
#include <QTimer>

class QMimeData;
class QWidget;

namespace lan {

class Banner;

/// Reads games from the file dialog, the command line, a drop or a paste, on another thread. A new
/// request cancels the previous one.
class FileOpener : public QObject
{
    Q_OBJECT

public:
    /// Handles drops on `window`, and its shortcut for Paste.
    FileOpener(QWidget *window, Catalogue games);
    ~FileOpener() override;

    void askForFile();
    void openFile(const QString &path);

signals:
    void gamesRead(const lan::GameFilePtr &file);
    void savedGameRead(const lan::SavedGamePtr &game);
    void failed(const lan::Error &error);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Job;

    void openMimeData(const QMimeData *data);
    /// `name` is empty for text without a file. `fetch` runs on the other thread.
    void startReading(const QString &name, const std::function<Result<QByteArray>()> &fetch);
    void showProgress();
    void cancel();

    QWidget *m_window;
    Catalogue m_games;
    std::shared_ptr<Job> m_job;
    Banner *m_progress;
    QTimer m_ticker;
};

} // namespace lan
