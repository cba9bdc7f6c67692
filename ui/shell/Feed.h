#pragma once

#include <QPlainTextEdit>

namespace lan {

/// Lines that scroll by: the log, or the chat. They are plain text, whatever they hold.
class Feed : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit Feed(const QString &accessibleName);

    /// `speaker`, if any, stands in bold before the text.
    void addLine(const QString &text, const QString &speaker = {});

private:
    bool m_follows = true;
};

} // namespace lan
