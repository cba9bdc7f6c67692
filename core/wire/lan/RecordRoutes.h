#pragma once

#include "core/wire/lan/GameRoutes.h"

namespace lan {

// The routes that tell what has been played at a table.

Result<HttpResponse> answerHistory(const Call &call, Table &table);
Result<HttpResponse> answerExport(const Call &call, Table &table);
Result<HttpResponse> answerChat(const Call &call, Table &table);
Result<HttpResponse> answerEvening(const Call &call, Table &table);

/// Into the object that is open.
void writeChatLine(Encoder &out, const ChatLine &line);

} // namespace lan
