#include "ui/shell/home/SavedList.h"

#include "ui/kit/board/BoardView.h"
#include "ui/shell/home/SavedFacts.h"
#include "ui/shell/panels/ResultText.h"
#include "ui/shell/widgets/Dialogs.h"
#include "ui/shell/widgets/Marks.h"
#include "ui/shell/widgets/Tiles.h"

#include <QDateTime>

namespace lan {
namespace {

constexpr std::size_t entriesAtOnce = 8;
constexpr QSize thumbnailSize(96, 60);

QPixmap thumbnailOf(const GameUi &ui, Board &board, const Update &saved, qreal pixelRatio)
{
    if (saved.table.status == Status::Waiting || !board.stage(saved))
        return gameArt(ui, thumbnailSize, pixelRatio);
    board.setConnected(false);
    board.showStaged();
    // Drawn large and shrunk, since a board's thin lines vanish when drawn this small.
    const QSize size = thumbnailSize * pixelRatio;
    QPixmap thumbnail = QPixmap::fromImage(
        renderBoard(board, size * 3).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    thumbnail.setDevicePixelRatio(pixelRatio);
    return thumbnail;
}

QString joinedFacts(QStringList facts)
{
    facts.removeAll(QString());
    return facts.join(" · ");
}

} // namespace

SavedList::SavedList(TableLauncher &launcher, const GameUis &uis) : m_launcher(launcher), m_uis(uis)
{
    m_more->hide();
    QScrollArea *list = makeScrollArea(makeColumn({m_rows, m_more, layoutStretch}));
    setLayout(makeColumn({makeCard(
        makeColumn({makeLabel(tr("Continue"), Type::Heading), {list, 1}}, space::medium))}));
    connect(m_more, &QPushButton::clicked, this, [this] {
        m_more->hide();
        addFrom(std::exchange(m_wanted, m_wanted + entriesAtOnce));
    });
}

int SavedList::wantedHeight() const
{
    // Not from the rows, which arrive one by one and would move the page each time.
    constexpr int frame = 62;
    constexpr int entry = thumbnailSize.height() + 3 * space::narrow + 2;
    constexpr int finishedHeading = 34;
    if (m_entries.empty())
        return 0;
    return frame + entry * int(qMin(m_entries.size(), entriesAtOnce)) +
           (m_entries.back().status == Status::Finished ? finishedHeading : 0);
}

void SavedList::reload()
{
    m_loading = std::make_unique<QObject>();
    m_wanted = entriesAtOnce;
    m_more->hide();
    clearLayout(m_rows);
    const auto collect = [this](const Result<api::TableList> &list, bool finished) {
        const auto before = std::ssize(m_entries);
        for (const api::ListedTable &table : list ? *list : api::TableList())
            if (table.isMine && (table.status == Status::Finished) == finished)
                m_entries.push_back(table);
        std::ranges::sort(m_entries.begin() + before, m_entries.end(), std::greater(),
                          &api::ListedTable::updatedAt);
    };
    m_launcher.ownHost().signIn(m_loading.get(), [=, this](const Result<HostClientPtr> &client) {
        if (!client) {
            emit changed();
            return emit m_launcher.failed(client.error());
        }
        m_client = *client;
        m_client->send(api::unfinishedTables(), m_loading.get(), [=, this](const auto &unfinished) {
            m_client->send(api::savedTables(), m_loading.get(), [=, this](const auto &saved) {
                m_entries.clear();
                collect(unfinished, false);
                collect(saved, true);
                emit changed();
                addFrom(0);
            });
        });
    });
}

void SavedList::addFrom(std::size_t index)
{
    if (index >= qMin(m_entries.size(), m_wanted))
        return m_more->setVisible(index < m_entries.size());
    const auto isFinished = [this](std::size_t entry) {
        return m_entries[entry].status == Status::Finished;
    };
    if (isFinished(index) && (index == 0 || !isFinished(index - 1))) {
        QLayout *heading =
            makeRow({makeLabel(tr("Finished games"), Type::Strong, Tone::Muted), {makeRule(), 1}});
        heading->setContentsMargins(0, index == 0 ? 0 : space::narrow, 0, 0);
        m_rows->addWidget(makeContainer(heading));
    }
    // Anyone at this computer sees Home, so no secret is fetched for it.
    const auto request = api::Table(m_entries[index].id).state(Role::Spectator);
    m_client->send(request, m_loading.get(), [=, this](const Result<Update> &saved) {
        if (saved && findGameUi(m_uis, saved->table.gameType))
            m_rows->addWidget(strip(*saved, m_entries[index].updatedAt));
        else if (!saved)
            m_rows->addWidget(makeCardRow(makeRow({makeParagraph(
                tr("A saved game cannot be opened: %1").arg(saved.error().message))})));
        addFrom(index + 1);
    });
}

QWidget *SavedList::strip(const Update &saved, qint64 updatedAt)
{
    const TableInfo &table = saved.table;
    const GameUi &ui = *findGameUi(m_uis, table.gameType);
    const Viewer viewer{seatOfUser(table.players, m_client->userId())};
    const bool finished = table.status == Status::Finished;

    const auto board = ui.createBoard(ui.game().info().hasSecrets ? Viewer{} : viewer);
    const QPixmap thumbnail = thumbnailOf(ui, *board, saved, devicePixelRatio());
    const QDateTime when = QDateTime::fromMSecsSinceEpoch(updatedAt);
    const QString time = when.date() == QDate::currentDate()
                             ? tr("Today, %1").arg(QLocale().toString(when.time(), "HH:mm"))
                             : QLocale().toString(when.date(), QLocale::ShortFormat);
    const QString company =
        table.room.isAt(HandOver::Stage::Done)
            ? tr("Moved to %1's computer").arg(table.room.handOver.value().username)
            : joinedFacts({companyOf(table, viewer), sideOf(table, viewer)});
    const QStringList lines{
        ui.game().info().name, company,
        joinedFacts(
            {finished ? resultText(*board, saved, viewer) : progressOf(ui.game(), saved), time})};

    QPushButton *open =
        finished ? makeButton(tr("View")) : makeButton(tr("Resume"), Emphasis::Primary);
    setPlainToolTip(open, lines.join(" · "));
    connect(open, &QPushButton::clicked, this,
            [=, this] { m_launcher.resume(table.id, !table.isPrivate && !finished); });
    QPushButton *remove = makeIconButton("close", tr("Delete this game"));
    connect(remove, &QPushButton::clicked, this, [=, this] { askToDelete(table.id); });

    if (table.createdBy != m_client->userId())
        setDisabledReason(remove, tr("Only the player who opened this table can delete it."));
    QWidget *row =
        makeGameStrip(thumbnail, thumbnailSize, lines, makeRow({open, remove}, space::tiny));
    // A narrow window shortens the lines.
    setPlainToolTip(row, lines.join(" · "));
    return row;
}

void SavedList::askToDelete(const QString &tableId)
{
    askQuestion(this, tr("Delete this game for good?"), tr("Delete"), [=, this] {
        // A game cannot be deleted during play, so it is paused first.
        m_client->send(api::Table(tableId).pause(), this, [=, this](const Result<> &) {
            m_client->send(api::Table(tableId).remove(), this, [this](const Result<> &deleted) {
                if (!deleted)
                    emit m_launcher.failed(deleted.error());
                reload();
            });
        });
    });
}

} // namespace lan
