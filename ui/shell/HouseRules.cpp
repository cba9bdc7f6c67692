#include "ui/shell/HouseRules.h"

#include "ui/kit/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace lan {

HouseRules::HouseRules(const std::vector<Setting> &settings)
{
    QVBoxLayout *rows = makeColumn({}, 6);
    for (const Setting &setting : settings) {
        QWidget *editor = std::visit([&](const auto &kind) { return control(setting.key, kind); },
                                     setting.control);
        editor->setAccessibleName(setting.label);
        // So that the wheel scrolls the form instead of changing what it passes over.
        editor->setFocusPolicy(Qt::StrongFocus);
        QLabel *label = makeParagraph(setting.label, Type::Body, Tone::Normal);
        if (std::holds_alternative<Setting::Choice>(setting.control))
            rows->addLayout(makeColumn({label, editor}, space::tiny));
        else
            rows->addLayout(makeRow({{label, 1}, editor}));
    }
    setLayout(rows);
}

void HouseRules::setValues(const QJsonObject &values)
{
    const QScopedValueRollback refreshing(m_refreshing, true);
    m_values = values;
    for (const auto &refresh : m_refreshers)
        refresh();
}

void HouseRules::edit(const QString &key, const QJsonValue &value)
{
    if (m_refreshing)
        return;
    m_values[key] = value;
    emit edited();
}

QWidget *HouseRules::control(const QString &key, const Setting::Number &number)
{
    auto *box = new QSpinBox;
    box->setRange(number.min, number.max);
    box->setSingleStep(number.step);
    box->setSpecialValueText(number.noneLabel);
    box->setFixedWidth(116);
    m_refreshers.emplace_back([=, this] { box->setValue(m_values.value(key).toInt(number.min)); });
    connect(box, &QSpinBox::valueChanged, this, [=, this](int value) {
        edit(key, value == number.min && !number.noneLabel.isEmpty() ? QJsonValue() : value);
    });
    return box;
}

QWidget *HouseRules::control(const QString &key, const Setting::Toggle &)
{
    auto *box = new QCheckBox;
    box->setMinimumHeight(28);
    m_refreshers.emplace_back([=, this] { box->setChecked(m_values.value(key).toBool()); });
    connect(box, &QCheckBox::toggled, this, [=, this](bool on) { edit(key, on); });
    return box;
}

QWidget *HouseRules::control(const QString &key, const Setting::Choice &choice)
{
    auto *box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto &[value, label] : choice.labelledValues)
        box->addItem(label);
    m_refreshers.emplace_back([=, this] {
        const auto &options = choice.labelledValues;
        const auto found = std::ranges::find(options, m_values.value(key),
                                             [](const auto &option) { return option.first; });
        box->setCurrentIndex(found == options.end() ? -1 : int(found - options.begin()));
    });
    connect(box, &QComboBox::activated, this, [=, this](int index) {
        edit(key, choice.labelledValues.at(std::size_t(index)).first);
    });
    return box;
}

} // namespace lan
