#include "core/net/Advert.h"

#include "core/match/Decoder.h"
#include "core/match/Encoder.h"
#include "core/match/Json.h"
#include "core/match/UserText.h"

namespace lan {

void fields(auto &io, Advert &advert)
{
    std::string kind = "host";
    io("lanGames", kind);
    io("id", advert.id);
    io.defaulted("key", advert.key);
    io("name", advert.name);
    io.ranged("port", advert.port, 1, 65535);
    io("tables", advert.tables);
}

QByteArray Advert::datagram() const { return encode(*this); }

Result<Advert> Advert::parse(const QByteArray &datagram)
{
    const auto json = parseJson(datagram);
    auto advert = json ? decode<Advert>(*json) : json.error();
    if (!advert)
        return advert;
    advert->name = cutTo(advert->name.simplified(), longestTableName);
    advert->tables.resize(std::min(advert->tables.size(), mostTables));
    for (AdvertisedTable &table : advert->tables)
        table.name = cutTo(table.name.simplified(), longestTableName);
    return advert;
}

QByteArray queryDatagram() { return R"({"lanGames":"query"})"; }

bool isQuery(const QByteArray &datagram)
{
    const auto json = parseJsonObject(datagram);
    return json && (*json)["lanGames"] == "query";
}

} // namespace lan
