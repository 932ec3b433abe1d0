## The language itself

language-name = Deutsch
language-locales = de

command-setup-language = Die Sprache öffentlicher Nachrichten festlegen
    .language = Private folgen der Sprache des Mitglieds, sofern Ludus sie kann
settings-language = 🗣️ Sprache **{ $language }** · `/setup language`
settings-new-language = ✅ Öffentliche Nachrichten sind ab jetzt auf { $language }. Private folgen der Discord-Sprache des Mitglieds, sofern Ludus sie kann.

## What members type

typed-dates = day-first
typed-hours = wait

typed-words =
    filler: am, an, der, die, das, den, dem, des, dieser, diese, dieses, diesen, diesem, für, fuer
    at: um, gegen, ab, punkt, um punkt
    in: in, nach
    and: und
    or: oder
    one: ein, eine, einer, einen, einem, eins, ne, ner
    oclock: Uhr
    am: morgens, früh, frueh, am Morgen, in der Früh, in der Frühe, vormittags, Vormittag, am Vormittag, vorm
    evening: abends, Abend, am Abend
    pm: nachmittags, Nachmittag, am Nachmittag, nachm, mittags
    night: nachts, Nacht, in der Nacht
    noon: Mittag, zu Mittag
    midnight: Mitternacht, mitternachts
    today: heute, heut
    tonight: heute Nacht, heut Nacht
    tomorrow: morgen
    next: nächster, nächste, nächstes, nächsten, nächstem, naechster, naechste, naechstes, naechsten, naechstem, kommender, kommende, kommendes, kommenden, kommendem
    every: jeder, jede, jedes, jeden, jedem, immer, jeweils, alle
    daily: täglich, taeglich, tägl, tgl, jeden Tag, alle Tage
    weekly: wöchentlich, woechentlich, wöchentl, wtl, jede Woche
    daily am: jeden Morgen
    every hours: stündlich, stuendlich
    every months: monatlich
    every other: jeden zweiten, jede zweite
    seconds: Sekunde, Sekunden, Sek
    minutes: Minute, Minuten, Min
    hours: Stunde, Stunden, Std, Stdn, h
    days: Tag, Tage, Tagen, Tages, Tg
    weeks: Woche, Wochen, Wo
    months: Monat, Monate, Monaten, Monats
    monday: Montag, Montage, Montagen, Mo
    tuesday: Dienstag, Dienstage, Dienstagen, Di
    wednesday: Mittwoch, Mittwoche, Mittwochen, Mi
    thursday: Donnerstag, Donnerstage, Donnerstagen, Do
    friday: Freitag, Freitage, Freitagen, Fr
    saturday: Samstag, Samstage, Samstagen, Sonnabend, Sonnabende, Sonnabenden, Sa
    sunday: Sonntag, Sonntage, Sonntagen, So
    weekdays: werktags, werktäglich, werktaeglich, Werktag, Werktage, Werktagen, wochentags, Wochentag, Wochentage, Wochentagen, arbeitstags, arbeitstäglich, arbeitstaeglich, Arbeitstag, Arbeitstage, Arbeitstagen, unter der Woche, während der Woche, waehrend der Woche, Mo bis Fr, von Mo bis Fr, Montag bis Freitag, von Montag bis Freitag, montags bis freitags, von montags bis freitags
    weekends: Wochenende, Wochenenden, wochenends, am Wochenende, an Wochenenden, an den Wochenenden, WE, Sa bis So, von Sa bis So, Samstag bis Sonntag, von Samstag bis Sonntag, samstags bis sonntags
    every monday: montags
    every tuesday: dienstags
    every wednesday: mittwochs
    every thursday: donnerstags
    every friday: freitags
    every saturday: samstags, sonnabends
    every sunday: sonntags
    january: Januar, Jänner, Jaenner, Jan
    february: Februar, Feber, Feb, Febr
    march: März, Maerz, Mär, Mrz
    april: April, Apr
    may: Mai
    june: Juni, Jun
    july: Juli, Jul
    august: August, Aug
    september: September, Sep, Sept
    october: Oktober, Okt
    november: November, Nov
    december: Dezember, Dez
    coins: Münze, Münzen
    k: tausend, Tsd
    m: Million, Millionen, Mio, Mill

typed-headings =
    id: ID, Nutzer-ID, Nutzer ID, NutzerID, Benutzer-ID, Benutzer ID, BenutzerID, Mitglieds-ID, Mitglieds ID, Discord-ID, User-ID, Nutzer, Benutzer, Mitglied
    server: Server-ID
    total: Gesamt, Summe, Gesamtsumme, Gesamtbetrag, insgesamt, Guthaben, Kontostand, Saldo, Vermögen
    part: Münzen, Betrag, Menge, Anzahl, Geld, Punkte, Währung, Bargeld, bar, Bank, Geldbeutel, Geldbörse, Brieftasche
