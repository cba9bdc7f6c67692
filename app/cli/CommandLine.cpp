#include "app/cli/CommandLine.h"

#include "app/common/Console.h"

namespace lan::cli {

CommandLine::CommandLine(const QString &description, QStringList arguments)
    : m_arguments(std::move(arguments))
{
    m_parser.setApplicationDescription(description);
    m_parser.addOption({{"h", "help"}, tr("Shows this help.")});
}

void CommandLine::flag(const QString &name, const QString &help)
{
    m_parser.addOption({name, help});
}

void CommandLine::option(const QString &name, const QString &valueName, const QString &help,
                         const QString &fallback)
{
    m_parser.addOption({name, fallback.isEmpty() ? help : tr("%1 Default: %2.").arg(help, fallback),
                        valueName, fallback});
}

void CommandLine::positional(const QString &name, const QString &help)
{
    m_parser.addPositionalArgument(name, help);
    m_positionalNames << name;
}

void CommandLine::parse()
{
    if (!m_parser.parse(m_arguments))
        wrongUsage(m_parser.errorText());
    if (isSet("help")) {
        const QString program = QCoreApplication::arguments().first();
        printLine(
            m_parser.helpText().replace(program, "lan-games-cli " + m_arguments.first()).trimmed());
        std::exit(Success);
    }
    const QStringList given = m_parser.positionalArguments();
    if (given.size() < m_positionalNames.size())
        wrongUsage(tr("%1 is missing.").arg(m_positionalNames[given.size()]));
    if (given.size() > m_positionalNames.size())
        wrongUsage(tr("Unexpected argument \"%1\".").arg(given[m_positionalNames.size()]));
}

qint64 CommandLine::integer(const QString &name, qint64 min, qint64 max) const
{
    bool isNumber = false;
    const qint64 value = text(name).toLongLong(&isNumber);
    if (!isNumber || value < min || value > max) {
        wrongUsage(tr("--%1 must be a whole number from %2 to %3, not \"%4\".")
                       .arg(name, QString::number(min), QString::number(max), text(name)));
    }
    return value;
}

int CommandLine::milliseconds(const QString &name) const
{
    constexpr int longest = 86'400;
    bool isNumber = false;
    const double seconds = text(name).toDouble(&isNumber);
    if (!isNumber || !(seconds >= 0 && seconds <= longest))
        wrongUsage(tr("--%1 must be from 0 to %2 seconds, not \"%3\".")
                       .arg(name, QString::number(longest), text(name)));
    return qRound(seconds * 1000);
}

void CommandLine::wrongUsage(const QString &cause) const
{
    printError(cause);
    printError(tr("See lan-games-cli %1 --help.").arg(m_arguments.first()));
    std::exit(WrongUsage);
}

void printLine(const QString &line)
{
    writeUtf8(stdout, line.toStdString() + '\n');
    std::fflush(stdout);
}

void printError(const QString &line)
{
    writeUtf8(stderr, line.toStdString() + '\n');
    // Windows buffers it when it is a pipe.
    std::fflush(stderr);
}

Result<> checkOutput()
{
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
        return {};
    return Error{"write-failed",
                 QCoreApplication::translate("Cli", "The output could not be written: %1")
                     .arg(qt_error_string())};
}

ExitStatus fail(const Error &error)
{
    printError(error.message);
    return Failure;
}

void showProgress(const QString &line)
{
    if (isTerminal(stderr))
        writeUtf8(stderr, '\r' + line.leftJustified(40).toStdString() + '\r');
}

} // namespace lan::cli
