#pragma once

#include "ui/kit/GameLook.h"

#include <QWidget>

namespace lan {

/// A form for a game's settings.
class HouseRules : public QWidget
{
    Q_OBJECT

public:
    explicit HouseRules(const std::vector<Setting> &settings);

    /// Values that the form has no row for are kept as they are.
    void setValues(const QJsonObject &values);
    const QJsonObject &values() const { return m_values; }

signals:
    void edited();

private:
    QWidget *control(const QString &key, const Setting::Number &number);
    QWidget *control(const QString &key, const Setting::Toggle &toggle);
    QWidget *control(const QString &key, const Setting::Choice &choice);
    void edit(const QString &key, const QJsonValue &value);

    QJsonObject m_values;
    std::vector<std::function<void()>> m_refreshers;
    bool m_refreshing = false;
};

} // namespace lan
