#include "core/wire/risk/Gateway.h"

#include "core/wire/risk/Dispatches.h"
#include "core/wire/risk/RiskConversation.h"

namespace lan::risk {
namespace {

/// What this protocol can express.
QJsonObject protocolSettings()
{
    return {{"cards", false}, {"setup", "manual"}, {"defence", "choose"}, {"moveIn", "choose"}};
}

bool speaksProtocol(const Table &table)
{
    const QJsonObject settings = table.rules().config().value("settings").toObject();
    const QJsonObject wanted = protocolSettings();
    return table.info().gameType == Module::info().key &&
           std::ranges::all_of(wanted.keys(),
                               [&](const QString &key) { return settings[key] == wanted[key]; });
}

} // namespace

Enrolment::Enrolment(GuestStore &store, qint64 table, std::vector<Guest> known)
    : m_store(store), m_table(table), m_known(std::move(known))
{
    for (const Guest &guest : m_known)
        m_lastNumber = qMax(m_lastNumber, guest.number);
}

Guest Enrolment::newGuest() { return {++m_lastNumber, newUuid(), true}; }

bool Enrolment::isGuest(const QString &userId) const
{
    return std::ranges::any_of(
        m_known, [&](const Guest &guest) { return guest.userId == userId && guest.hasToken; });
}

Result<> Enrolment::keep(const Guest &guest, const QString &token)
{
    if (std::ranges::count(m_known, guest.userId, &Guest::userId) > 0)
        return {};
    auto stored = m_store.add(m_table, guest, token);
    if (stored)
        m_known.push_back(guest);
    return stored;
}

int Enrolment::numberOf(const QString &userId)
{
    if (const auto found = std::ranges::find(m_known, userId, &Guest::userId);
        found != m_known.end())
        return found->number;
    const Guest &guest = m_known.emplace_back(Guest{++m_lastNumber, userId});
    // The number holds while anyone is connected; after that a new history would bring a new one.
    if (const auto stored = m_store.add(m_table, guest, {}); !stored)
        qWarning("%s", qUtf8Printable(stored.error().message));
    return guest.number;
}

std::unique_ptr<ChannelReader> Gateway::greet(Channel &channel, const QUrlQuery &query,
                                              Lobby::Listing reach)
{
    auto reader = admit(channel, query, reach);
    if (reader)
        return std::move(*reader);
    channel.send(errorFrame(reader.error()));
    channel.hangUp();
    return nullptr;
}

Result<std::unique_ptr<ChannelReader>> Gateway::admit(Channel &channel, const QUrlQuery &query,
                                                      Lobby::Listing reach)
{
    const auto table = query.hasQueryItem("table")
                           ? m_lobby.findFor({}, query.queryItemValue("table"), reach)
                           : openTable();
    if (!table)
        return table.error();
    if (!speaksProtocol(**table))
        return Error{"wrong-table", tr("This protocol needs a Risk table with cards off, manual "
                                       "setup, and chosen defence and move-in.")};
    const auto enrolment = enrolmentOf(**table);
    if (!enrolment)
        return enrolment.error();

    QString token = query.queryItemValue("token");
    const auto returning = m_guests.holding((*table)->record().number, token);
    if (!returning)
        return returning.error();
    if (!*returning && !token.isEmpty())
        return Error{"bad-token", tr("That token has no seat at this table.")};
    if (!*returning)
        token = newUuid();

    auto conversation = std::make_unique<RiskConversation>(
        channel, *table, *enrolment, *returning ? **returning : (*enrolment)->newGuest(), token);
    if (const auto begun = (*table)->guarded([&] { return conversation->begin(); }); !begun)
        return begun.error();
    return std::unique_ptr<ChannelReader>(std::move(conversation));
}

Result<TablePtr> Gateway::openTable()
{
    const auto tables = m_lobby.unfinished(Lobby::keeper().id);
    if (!tables)
        return tables.error();
    const auto isOpenTable = [](const TableSummary &table) {
        return table.createdBy == Lobby::keeper().id && table.gameType == Module::info().key;
    };
    if (const auto open = std::ranges::find_if(*tables, isOpenTable); open != tables->end())
        return m_lobby.find(open->id);
    return m_lobby.create(
        Lobby::keeper(),
        {tr("Open table"), Module::info().key, {{"settings", protocolSettings()}}});
}

Result<std::shared_ptr<Enrolment>> Gateway::enrolmentOf(const Table &table)
{
    const qint64 number = table.record().number;
    if (auto shared = m_enrolments.value(number).lock())
        return shared;
    const auto known = m_guests.at(number);
    if (!known)
        return known.error();
    auto enrolment = std::make_shared<Enrolment>(m_guests, number, *known);
    for (const Occupant &player : table.info().players)
        enrolment->numberOf(player.userId);
    m_enrolments.removeIf([](auto entry) { return entry.value().expired(); });
    m_enrolments[number] = enrolment;
    return enrolment;
}

} // namespace lan::risk
