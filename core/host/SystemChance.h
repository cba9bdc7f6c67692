#pragma once

#include "core/rules/Chance.h"

#include <QRandomGenerator>

namespace lan {

/// The operating system's generator: earlier rolls tell nothing about the next.
class SystemChance final : public Chance
{
public:
    int below(int bound) override { return QRandomGenerator::system()->bounded(bound); }
};

} // namespace lan
