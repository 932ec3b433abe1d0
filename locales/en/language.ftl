## The language itself

language-name = English
# Discord's codes for it. Those who have one of them are answered in this language.
language-locales = en-US en-GB

command-setup-language = Set the language of public messages
    .language = Private ones follow each member's own, where Ludus has it
settings-language = 🗣️ Language **{ $language }** · `/setup language`
settings-new-language = ✅ Public messages are in { $language } from now on. Private ones follow each member's Discord language, where Ludus has it.

## What members type

# `day-first` where 8/1 can only be 8 January, and otherwise `either`.
typed-dates = either
# What `10h` alone means: a `wait` of ten hours, the `time` 10:00, or `either`, which is refused.
typed-hours = wait

# Each line has a meaning, and then every way in which it is typed, with commas between. A way may have several
# words, and the longest that fits is taken. Case, accents and a full stop at the end don't matter.
# English itself is understood in every language.
#
#   filler    means nothing, as "the" and "on" do     at        comes before a time of day
#   in        comes before a wait                     oclock    follows the hour of a time of day
#   one       stands for 1, as in "an hour"           am, pm    follow the hour, as "in the evening" does
#   night     is am up to 5, and pm from 6            k, m      follow an amount: a thousand, a million
#   evening   is am up to 3, and pm from 4            and, or   also separate the choices of a list
#
# A language may add meanings of several of these words, such as `every friday`.
typed-words =
    filler: the, on, of, this
    at: at
    in: in
    and: and
    or: or
    one: a, an, one
    oclock: o'clock
    am: in the morning
    pm: in the afternoon
    evening: in the evening
    night: at night
    noon: noon
    midnight: midnight
    today: today
    tonight: tonight
    tomorrow: tomorrow
    next: next
    every: every
    daily: daily
    weekly: weekly
    seconds: seconds
    minutes: minutes
    hours: hours
    days: days
    weeks: weeks
    months: months
    monday: Monday
    tuesday: Tuesday
    wednesday: Wednesday
    thursday: Thursday
    friday: Friday
    saturday: Saturday
    sunday: Sunday
    weekdays: weekdays, on weekdays
    weekends: weekends, at weekends
    january: January
    february: February
    march: March
    april: April
    may: May
    june: June
    july: July
    august: August
    september: September
    october: October
    november: November
    december: December
    coins: coins, coin
    k: thousand, grand
    m: million

# Headings of a spreadsheet's columns: the member's id, the server's, the whole balance, and what may be only a part of it.
typed-headings =
    id: id, user id, member id, discord id, user, member
    server: server, server id, guild, guild id
    total: total, balance, net worth
    part: coins, amount, money, credits, points, currency, cash, bank, wallet
