#include "app/cli/Commands.h"
#include "app/common/Console.h"
#include "core/notation/RecordReader.h"
#include "core/notation/RecordWriter.h"

namespace lan::cli {

ExitStatus convert(CommandLine &line)
{
    line.positional("FILE", QCoreApplication::translate("Cli", "A file of PGN or PDN."));
    line.flag("main-line",
              QCoreApplication::translate("Cli", "Leave out comments, variations and marks."));
    line.parse();

    const QString path = line.positionalAt(0);
    const auto file = openImport(path);
    if (!file)
        return fail(file.error());
    const auto reader = RecordReader::open(allGames(), *file, path);
    if (!reader)
        return fail({reader.error().code, path + ": " + reader.error().message});

    ExitStatus status = Success;
    std::string text;
    const auto print = [&](const RecordEntry &entry, double share) {
        if (entry.fault || !entry.warnings.isEmpty())
            showProgress({});
        for (const QString &warning : entry.warnings)
            printError(warning);
        if (entry.fault) {
            printError(*entry.fault);
            status = Failure;
            return true;
        }
        if (entry.number % 5000 == 0)
            showProgress(QCoreApplication::translate("Cli", "%1% read").arg(int(share * 100)));
        text.clear();
        writeRecord(text, entry.record);
        return writeUtf8(stdout, text);
    };
    reader->read(print, line.isSet("main-line") ? ReadScope::MainLine : ReadScope::Everything);
    showProgress({});
    if (const auto written = checkOutput(); !written)
        return fail(written.error());
    return status;
}

} // namespace lan::cli
