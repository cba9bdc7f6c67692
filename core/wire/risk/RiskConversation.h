#pragma once

#include "core/games/risk/Moves.h"
#include "core/wire/risk/Gateway.h"

namespace lan::risk {

QByteArray errorFrame(const Error &error);

/// The Risk protocol on one socket. It only translates: the table decides.
class RiskConversation final : public ChannelReader, private Watcher
{
    Q_DECLARE_TR_FUNCTIONS(RiskConversation)

public:
    RiskConversation(Channel &channel, TablePtr table, std::shared_ptr<Enrolment> enrolment,
                     Guest guest, QString token);
    ~RiskConversation() override;

    /// Sends Welcome and the whole history. A guest who has a seat takes it up again.
    Result<> begin();
    void read(const QByteArray &frame) override;
    void refuse(const Error &error) override;

private:
    void welcomed(const TableMoment &moment, Viewer) override { tellRoster(moment.table.players); }
    void changed(const TableMoment &moment, const Change &change, Viewer) override;
    void dismissed(const Error &reason) override;
    // The protocol has no word for these.
    void chatted(const ChatLine &) override {}
    void emoted(const QString &, const QString &) override {}
    void warned(const TurnWarning &) override {}
    void saved(const QString &) override {}

    void tellRoster(const Roster &players);
    void tellStep(const TableMoment &moment);

    Result<> handle(const QString &event, const QJsonObject &data);
    Result<> join(const QJsonObject &data);
    Result<> leave();
    Result<> start(Seat seat);
    Result<> play(const QString &event, const QJsonObject &data);
    Result<Action> actionOf(const QString &event, const QJsonObject &data) const;
    Result<> submit(const Action &action);
    /// In this protocol, placing the last army opens the attack phase.
    Result<> openAttackPhase();
    std::optional<Seat> seat() const { return m_table->viewerOf(m_guest.userId).seat; }

    Channel &m_channel;
    TablePtr m_table;
    std::shared_ptr<Enrolment> m_enrolment;
    Guest m_guest;
    QString m_token;
    std::vector<int> m_toldPlayers;
    bool m_isLeaving = false;
};

} // namespace lan::risk
