#pragma once

#include "core/host/Table.h"
#include "core/match/Catalogue.h"

#include <QElapsedTimer>
#include <QHash>

namespace lan {

using TablePtr = std::shared_ptr<Table>;

struct NewTable {
    QString name;
    QString gameType;
    QJsonObject overrides;
    bool isPrivate = false;
    QString id; ///< Empty for a new UUID.
};

/// All of a host's tables. One that is not being played stays in memory only while it is used.
class Lobby : public QObject
{
    Q_OBJECT

public:
    static constexpr int maxUnfinishedTables = 1000;

    enum class Listing { Visible, All };

    /// It stands as the creator of the tables that protocols without accounts open.
    static Account keeper() { return {"00000000-0000-0000-0000-000000000000", "LAN Games"}; }

    /// Takes up the games that were being played.
    Lobby(Database &database, Catalogue games, Pace pace);

    const Catalogue &games() const { return m_games; }
    const Pace &pace() const { return m_pace; }
    TableStore &store() { return m_store; }
    /// For one more unfinished table.
    Result<> requireRoom();

    Result<TablePtr> create(const Account &by, const NewTable &wanted);
    Result<TablePtr> find(const QString &id);
    /// Refuses a table that this listing would not show to the user.
    Result<TablePtr> findFor(const QString &userId, const QString &id, Listing listing);
    Result<> remove(const Account &by, Table &table);
    /// The table where the players of a finished one play on, with the seats moved round by one.
    /// Without a `gameType` it is a rematch, which starts when all have come.
    Result<TablePtr> playOn(const Account &by, Table &finished, const NewTable &wanted);

    /// Private tables are visible only to their own players.
    Result<std::vector<TableSummary>> unfinished(const QString &userId,
                                                 Listing listing = Listing::Visible);
    Result<std::vector<TableSummary>> saved(const QString &userId);

signals:
    /// The list of tables has changed.
    void changed();

private:
    Result<TablePtr> add(const Account &by, const NewTable &wanted, const Roster &players,
                         bool startsItself);
    Result<TablePtr> adopt(TableRecord record, TableRules rules);
    void keepIfPlaying(const QString &id);
    void noteChange();

    Catalogue m_games;
    Pace m_pace;
    TableStore m_store;
    BotQueues m_bots;
    QHash<QString, std::weak_ptr<Table>> m_loaded;
    QHash<QString, TablePtr> m_playing;
    QTimer m_changeTimer;
    QElapsedTimer m_sinceChangeTold;
};

} // namespace lan
