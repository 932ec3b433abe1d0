## The daily gift

command-daily = Die Münzen des Tages und einen Schlüssel fürs Glücksrad abholen

daily-title = 🎁 Tagesgeschenk
daily-gift = Tagesgeschenk
daily-unwrapped = { $member } packt **{ $coins }** und **1 Schlüssel** aus.
daily-streak = 🔥 Serie **{ $streak }**: Morgen ist das Geschenk um { $more } größer.
daily-streak-best = 🔥 Serie **{ $streak }**: Mehr Bonus geht nicht.
daily-next = Mit einem Schlüssel drehst du gratis am Glücksrad. Das nächste Geschenk gibt es { $when }.
daily-too-soon = Dein Geschenk für heute hattest du schon. Das nächste gibt es { $when }.
daily-reason = Tagesgeschenk
daily-reason-streak = Serie gerettet
daily-income = 💼 Darin steckt das Einkommen deiner Rollen: { $roles }.
daily-streak-kept = { $days ->
    [one] ❤️ Du hast einen Tag verpasst und verbrauchst ein Leben, um deine Serie zu retten.
   *[other] ❤️ Du hast { $days } Tage verpasst und verbrauchst { $days } Leben, um deine Serie zu retten.
}
daily-streak-ended = 💔 Deine Serie ist nach Tag { $streak } zu Ende. Ein Leben aus dem `/shop` rettet eine Serie, wenn du einen Tag verpasst.
daily-present = 🎉 Tag { $day } deiner Serie bringt ein Extra: **{ $present }**!
daily-next-present = Tag { $day } deiner Serie bringt ein Extra: { $present }.

reminder-button = Erinnere mich
reminder-button-stop = Nicht mehr erinnern
reminder-started = 🔔 An Tagen, an denen du dein Geschenk noch nicht abgeholt hast, schicke ich dir eine Direktnachricht. Die Erinnerungen enden, wenn du { $most } in Folge ignorierst oder keine Direktnachrichten von diesem Server annimmst.
reminder-stopped = 🔕 Du bekommst keine Erinnerungen mehr. Mit dem Button 🔔 unter einem Tagesgeschenk schaltest du sie wieder ein.
reminder = 🎁 Dein Tagesgeschenk wartet. Nutze `/daily` in { $channel }.{ $streak ->
    [0] {""}
   *[other] {" "}Hol es heute ab, damit deine Serie nicht nach Tag { $streak } endet.
}
reminder-last = Wenn du es nicht abholst, ist das die letzte Erinnerung.

## The wallet

command-wallet = Guthaben, und woher jede Münze kam
    .member = Wessen; Standard: deins

wallet-title = 👛 Geldbeutel
wallet-more-keepsakes = … und { $more ->
    [one] { $more } weitere Sorte
   *[other] { $more } weitere Sorten
}, die `/privacy export` auflistet
wallet-unopened = Dieses Mitglied hat hier noch nicht gespielt. So fängt jeder Geldbeutel an.
wallet-ledger = **Verlauf**, Neuestes zuerst
wallet-ledger-empty = Der Verlauf ist noch leer.
wallet-reason-in-game = { $reason }, Spiel { $game }
wallet-reason-with = { $reason } ({ $member })
wallet-button-shop = Shop
wallet-closed = Dieser Geldbeutel wurde aufgelöst. `/wallet` zeigt deinen eigenen.

coins-leaderboard = { currency-heading }
coins-way-in = Mit `/daily` bekommst du einen Geldbeutel.
coins-score = **{ $coins }** { $coin }
coins-topic = Münzen, Einsätze und Wertungen
coins-lesson =
    `/daily` bringt einen Schlüssel und { currency-name }, für jeden Tag deiner Serie { $step } mehr, bis zu { $top }. `/quests` belohnen das Spielen, und im `/shop` gibt es Belohnungen, Titel und Kartendesigns. `/wallet` zeigt jede Einnahme und Ausgabe.

    Spiele zwischen Mitgliedern werden gewertet und können einen Einsatz haben. Nach { $games } Spielen am Tag mit demselben Mitglied haben weitere Spiele keine Wertung und keinen Einsatz. Siehe `/profile` und `/leaderboard`.

    Nichts hier kostet jemals echtes Geld. `/privacy` exportiert oder löscht deine Daten.

## The shop

command-shop = Belohnungen des Servers, Titel, Kartendesigns, Schilde und Leben kaufen

shop-title = 🛒 Der Shop
shop = Shop
shop-ware = { $item ->
   *[shields]
        🛡️ **Ein Schild** für { $price }
        -# Ein Schild fängt bei `/fight` einen Treffer ab. Bei einer Bonbonparty schützt er eine Runde lang deine Bonbons.
    [lives]
        ❤️ **Ein Leben** für { $price }
        -# Geht dein Gladiator bei `/fight` zu Boden, kämpft er dank eines Lebens mit halber Gesundheit weiter. Pro Tag kannst du dort ein Leben oder einen Schild einsetzen. Ein Leben rettet auch deine Serie, wenn du einen Tag verpasst.
}
shop-buy = { $item ->
   *[shields] Schild kaufen
    [lives] Leben kaufen
}
shop-bought = ✅ Gekauft: **{ $bought }** für { $price }.
shop-your-wallet = Dein Geldbeutel
shop-footer = Der Shop kauft nichts zurück, und nichts hier wird jemals für echtes Geld verkauft.
shop-no-room = { $item ->
   *[shields] Mehr Schilde passen nicht in deinen Geldbeutel. Verbrauche erst einen.
    [lives] Mehr Leben passen nicht in deinen Geldbeutel. Verbrauche erst eins.
}
shop-reason = Shop
