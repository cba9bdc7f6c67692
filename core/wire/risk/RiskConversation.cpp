#include "core/wire/risk/RiskConversation.h"

#include "core/match/UserText.h"
#include "core/wire/UnknownEvent.h"
#include "core/wire/risk/Dispatches.h"

#include <QScopedValueRollback>

namespace lan::risk {

QByteArray errorFrame(const Error &error)
{
    return frameOf("Error", [&](Encoder &out) {
        out("message", error.message);
        out("code", error.code);
    });
}

RiskConversation::RiskConversation(Channel &channel, TablePtr table,
                                   std::shared_ptr<Enrolment> enrolment, Guest guest, QString token)
    : m_channel(channel),
      m_table(std::move(table)),
      m_enrolment(std::move(enrolment)),
      m_guest(std::move(guest)),
      m_token(std::move(token))
{
}

RiskConversation::~RiskConversation() { m_table->leave(*this); }

Result<> RiskConversation::begin()
{
    m_channel.send(frameOf("Welcome", [&](Encoder &out) {
        out("playerId", m_guest.number);
        out("table", m_table->info().id);
        out("token", m_token);
    }));
    tellRoster(m_table->info().players);
    constexpr int stepsAtOnce = 200;
    for (int after = 0; after < m_table->info().seq; after += stepsAtOnce)
        if (auto told = m_table->history(
                after, stepsAtOnce, 1,
                [this](const TableMoment &step, const Change &) { tellStep(step); });
            !told)
            return told;

    if (seat())
        return m_table->enter(*this, {m_guest.userId});
    m_table->listen(*this);
    return {};
}

void RiskConversation::changed(const TableMoment &moment, const Change &change, Viewer)
{
    if (std::ranges::count(change.notices, Notice::Kind::TableFailed, &Notice::kind) > 0)
        refuse(ruleFault());
    if (change.isStep)
        tellStep(moment);
    else if (!moment.match)
        tellRoster(moment.table.players);
}

void RiskConversation::dismissed(const Error &reason)
{
    if (m_isLeaving)
        return;
    refuse(reason);
    m_channel.hangUp();
}

void RiskConversation::tellRoster(const Roster &players)
{
    std::vector<int> seated;
    for (const Occupant &player : players) {
        const int id = seated.emplace_back(m_enrolment->numberOf(player.userId));
        if (std::erase(m_toldPlayers, id) > 0)
            continue;
        m_channel.send(frameOf("JoinGame", [&](Encoder &out) {
            out("playerId", id);
            out("name", player.username);
            out("avatar", player.avatar);
        }));
    }
    for (const int gone : std::exchange(m_toldPlayers, seated))
        m_channel.send(frameOf("LeaveGame", [&](Encoder &out) { out("playerId", gone); }));
}

void RiskConversation::tellStep(const TableMoment &moment)
{
    if (moment.table.seq == 1)
        tellRoster(moment.table.players);
    // The protocol cannot tell of a seat that changes hands, so a seat keeps the id that was told.
    PerSeat<int> ids;
    for (const int id : m_toldPlayers)
        ids.push_back(id);
    if (moment.table.seq == 1) {
        m_channel.send(frameOf("StartGame", [&](Encoder &out) {
            out("armies", startingArmies(ids.size()));
            out("playersOrder", ids);
        }));
    }
    for (const QByteArray &frame : framesOf(*moment.match, ids))
        m_channel.send(frame);
}

void RiskConversation::refuse(const Error &error) { m_channel.send(errorFrame(error)); }

void RiskConversation::read(const QByteArray &frame)
{
    QString event;
    QJsonObject data;
    const auto json = parseJsonObject(frame);
    const auto envelope = [&](Decoder &in) {
        in("event", event);
        in("data", data);
    };
    Result<> outcome = json ? decodeObject(*json, envelope) : json.error();
    if (outcome)
        outcome = m_table->guarded([&] { return handle(event, data); });
    if (!outcome)
        refuse(outcome.error());
}

Result<> RiskConversation::handle(const QString &event, const QJsonObject &data)
{
    static const QStringList known{"JoinGame", "LeaveGame", "StartGame", "AddArmy", "Attack",
                                   "Defend",   "Move",      "EndAttack", "EndTurn"};
    if (!known.contains(event))
        return unknownEvent(event);
    const bool joins = event == u"JoinGame";
    int playerId = m_guest.number;
    if (auto read = decodeObject(data,
                                 [&](Decoder &in) {
                                     joins ? in.defaulted("playerId", playerId)
                                           : in("playerId", playerId);
                                 });
        !read)
        return read;
    if (playerId != m_guest.number)
        return Error{"not-your-id",
                     tr("You are player %1, not player %2.").arg(m_guest.number).arg(playerId)};

    if (joins)
        return join(data);
    if (!seat())
        return Error{"not-a-player", tr("Send JoinGame first.")};
    if (event == u"LeaveGame")
        return leave();
    return event == u"StartGame" ? start(*seat()) : play(event, data);
}

Result<> RiskConversation::join(const QJsonObject &data)
{
    constexpr int longestAvatar = 200;
    QString name;
    if (auto read = decodeObject(data, [&](Decoder &in) { in("name", name); }); !read)
        return read;
    const auto username = checkedUsername(name);
    if (!username)
        return username.error();
    if (seat())
        return Error{"already-joined", tr("You have joined already.")};
    if (auto waiting = m_table->requireStatus(Status::Waiting); !waiting)
        return waiting;
    const auto kept = m_enrolment->keep(m_guest, m_token);
    return kept ? m_table->enter(*this, {m_guest.userId, *username,
                                         cutTo(data["avatar"].toString(), longestAvatar)})
                : kept;
}

Result<> RiskConversation::leave()
{
    if (m_table->info().status != Status::Waiting)
        return submit(Resign{});
    const QScopedValueRollback leaving(m_isLeaving, true);
    auto left = m_table->unseat({m_guest.userId}, m_guest.userId);
    if (left) {
        m_table->listen(*this);
        tellRoster(m_table->info().players);
    }
    return left;
}

Result<> RiskConversation::start(Seat seat)
{
    if (m_table->info().createdBy != Lobby::keeper().id)
        return Error{"not-the-host", tr("Only whoever opened this table can start it.")};
    // The master is the first of this protocol's players; others could not start it themselves.
    for (const Seat earlier : firstSeats(seat.index()))
        if (m_enrolment->isGuest(m_table->info().players[earlier].userId))
            return Error{"not-the-host", tr("Only the master, who joined first, starts the game.")};
    return m_table->start(Lobby::keeper());
}

Result<> RiskConversation::play(const QString &event, const QJsonObject &data)
{
    if (!m_table->match())
        return m_table->requireStatus(Status::Playing);
    const auto action = actionOf(event, data);
    // Also before, in case the host was stopped between the two steps.
    Result<> outcome = action ? openAttackPhase() : action.error();
    if (outcome && std::holds_alternative<EndTurn>(*action) &&
        stateOf(*m_table->match()).turn.phase == Phase::Attack)
        outcome = submit(EndAttackPhase{});
    if (outcome)
        outcome = submit(*action);
    return outcome ? openAttackPhase() : outcome;
}

Result<Action> RiskConversation::actionOf(const QString &event, const QJsonObject &data) const
{
    const bool marches = event == u"Attack" || event == u"Move";
    Territory from{};
    Territory to{};
    int armies = 0;
    const auto read = decodeObject(data, [&](Decoder &in) {
        const auto country = [&](const char *key, Territory &territory) {
            QString name;
            in(key, name);
            if (const auto found = territoryNamed(name))
                territory = *found;
            else
                in.refuse({"bad-field", tr("There is no country \"%1\".").arg(name.left(64))});
        };
        if (event == u"AddArmy")
            country("country", to);
        if (marches) {
            country("from", from);
            country("to", to);
        }
        if (marches || event == u"Defend")
            in("armies", armies);
    });
    if (!read)
        return read.error();

    if (event == u"AddArmy")
        return Action(PlaceReinforcement{to, 1});
    if (event == u"Attack")
        return Action(AttackTerritory{from, to, armies});
    if (event == u"Defend")
        return Action(Defend{armies});
    if (event != u"Move")
        return event == u"EndAttack" ? Action(EndAttackPhase{}) : Action(EndTurn{});
    const Turn &turn = stateOf(*m_table->match()).turn;
    if (turn.phase != Phase::MoveIn)
        return Action(Fortify{from, to, armies});
    if (from != turn.battle->from || to != turn.battle->to)
        return Error{"wrong-move",
                     tr("Armies move from the attacking country into the conquered one first.")};
    return Action(MoveIn{armies});
}

Result<> RiskConversation::submit(const Action &action)
{
    const auto played =
        m_table->act(*this, *parseJsonObject(encodeAction(action, &m_table->info().players)), {});
    return played ? Result<>() : played.error();
}

Result<> RiskConversation::openAttackPhase()
{
    const bool isDue = !Rules::check(stateOf(*m_table->match()), *seat(), EndReinforcePhase{});
    return isDue ? submit(EndReinforcePhase{}) : Result<>();
}

} // namespace lan::risk
