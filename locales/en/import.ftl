## Balances from another bot. The command line prints these too, so their only markup is backticks around an option.

command-setup-import = Bring balances over from another bot
    .file = Red's bank, UnbelievaBoat's leaderboard, or a CSV file; up to 10 MB
    .rate = Each balance is multiplied by this, such as 0.1
    .cap = The most that one member gets
    .column = The heading or the number of the column of balances in a CSV file
    .add = Add the balances in full, as for a second bot, and not only their rise

import-title = 📦 Moving in
import-format = Format: { $format ->
    [red-server] Red's bank, for each server
    [red-global] Red's bank, bot-wide
    [unbelievaboat] UnbelievaBoat's leaderboard
    [nadeko] Nadeko's database, bot-wide
   *[csv] CSV, with ids in column { $ids } and balances in column { $balances }
}.
import-sum = Members: { $members }. { currency-heading } in all: { $coins }. Most for one member: { $largest }.
import-rate = Each balance is multiplied by { $rate }.
# $count is how many entries it concerns. $examples names the first few, by row or by id.
import-remark = { $remark ->
    [capped] Cut to the cap
    [topped] Cut to the top balance
    [rounded] Rounded down to a whole number
    [zero] Left out, as it rounds down to 0
    [debt] Left out, as debts are not carried over
    [infinite] Left out, as it is infinite and no cap is set
    [repeated] Left out, as it repeats an earlier entry
    [no-balance] Left out, as it has no balance
    [bot-account] Left out, as it is the other bot's own account
   *[no-id] Left out, as it has no user id
}: { $count } ({ $examples })
import-row = row { $row }
import-other-servers = Other servers in the file, which are ignored: { $count }.
import-more-pages = This is one page of { $pages }. Import each of the others too.
import-earlier = This server has imported before, and this file adds to that.
import-rise = This server has imported before, so each member gets only the difference between this file and what they were given before.
import-rise-sum = Members who get more: { $members }. { currency-heading } to add: { $coins }.
import-second-bot = If the file comes from a second bot, use the option `add` to add its balances in full.
import-waits = The { currency-name } are added to wallets. A member who has no wallet yet gets them on first using Ludus, if that is within a year.
import-question = Nothing has changed yet. Confirm within an hour.
import-confirmed = ✅ The import is confirmed, and the { currency-name } are on their way to the wallets. Members: { $members }. { currency-heading } in all: { $coins }.
import-awaits-reset = The server is being reset. The import goes on when that has finished.
import-cancelled-by-reset = The server was reset during the import, which ended it. Import the file again if you still want these balances.
import-repeated = These balances were imported before, so nothing has changed.
import-gone = That preview was answered already, is more than an hour old, or came before a reset of the server. Nothing has changed.
import-reason = brought from another bot

import-too-large = That file is larger than 10 MB. The bot's operator can read it with the command "ludus import".
import-unreadable = That file could not be read: { $cause }
import-is-database = That is a database. The bot's operator can read Nadeko's with the command "ludus import".
import-is-workbook = That is a workbook or an archive. Save the sheet as CSV, and send that.
import-bad-rate = I can't read { $typed } as a rate. Give a number above 0 and up to 1000000, with no thousands separator and at most six decimals, such as 2 or 0.05.
import-ambiguous-rate = The rate { $typed } could have a thousands separator or decimals. Write it with neither, or add a 0 at its end for decimals.
import-nothing = Nobody would gain { currency-name } from that file, so nothing was imported.
import-too-many = That file has more than { $most } balances. Split it.
import-bad-json = That file starts as JSON, but can't be read from line { $line } on. Export it again.
import-unknown-json = That JSON file is neither Red's bank nor UnbelievaBoat's leaderboard. Put its user ids and balances into two columns of a spreadsheet, with the headings "user id" and "balance". Save that as a CSV file, and import it.
import-not-this-server = That file has no balances for this server, whose id is { $server }.
import-no-ids = I found no column of user ids in that file. An id has 17 to 19 digits, and a name can't stand in for it.
import-no-balances = I found no column of balances in that file. Give it the heading "balance".
import-no-such-column = That file has no column { $typed } that could hold the balances. Give the option `column` one of these: { $columns }.
import-no-columns = The option `column` works only with a CSV file. Leave it out for this file.
import-several-ids = Row { $row }: the user ids could be in any of the columns { $columns }. Give the right one alone the heading "user id".
import-several-balances = Row { $row }: the balances could be in any of the columns { $columns }. Name the right one with the option `column`.
# $place is a row or an id, and $text is what stands there.
import-bad-entry = Nothing was imported, because of { $place }: { $fault ->
    [rounded-id] a spreadsheet has rounded the id { $text }. Export the file again, and open that column as text.
    [bad-id] { $text } is not a user id, which has 17 to 19 digits.
    [bad-server-id] { $text } is not a server id. Correct it, or delete that column if every row belongs to this server.
    [ambiguous] { $text } could have a thousands separator or decimals. Save the balances as plain whole numbers.
    [split] the balance { $text } seems to run on into the next column. Save the balances with no thousands separator.
    [too-wide] the row that starts with { $text } has more cells than the file has columns. Put quotation marks around any cell that holds a comma or another separator.
    [too-long] the row that starts with { $text } has more than 64 KB or more than 1,000 columns. Keep only the user ids and the balances.
    [open-quote] the quotation mark before { $text } is never closed.
    [conflict] the id { $text } came earlier with another balance. Keep one of them.
   *[bad-balance] { $text } is not a number.
}

## Other commands show these, and only in Discord.

guide-import = If this server used another economy bot, `/setup import` brings its balances over.
wallet-import-waits = They have not played here yet. This includes { $coins } from another bot, waiting for their first command.
leaderboard-import-waits = Balances from another bot wait for their owner's first command, and show here after it.
