## Statistics, for managers

command-stats = Anzeigen, wie viele Mitglieder spielen, was sie spielen und wohin die Münzen fließen
    .days = 7, 30 oder 90; Standard: 30

stats-title = 📊 Die letzten { $days } Tage
stats-digest-title = 📊 Die letzte Woche auf diesem Server
stats-days = { $days } Tage
stats-button-file = CSV
stats-bad-days = Die Statistik gibt es für 7, 30 oder 90 Tage. Wähle einen dieser Zeiträume.
stats-nobody = In dieser Zeit hat niemand gespielt. Plane mit `/schedule add` einen Spieleabend oder erzähl deinen Mitgliedern von `/fight` und `/daily`.
stats-legend = ▲ und ▼ zeigen die Veränderung gegenüber den { $days } Tagen davor.
stats-legend-new = Als neu gilt, wer zuvor 90 Tage lang nicht gespielt hatte.

stats-players = 👥 Mitglieder, die im Schnitt pro Tag gespielt haben: { $average }. Der beste Tag kam auf **{ $most }**.
stats-new = 🌱 Neue Mitglieder: { $count }
stats-back-next-day = ↩️ Neue Mitglieder, die am nächsten Tag wiederkamen: { $count }
stats-back-next-week = 📆 Neue Mitglieder, die in der nächsten Woche wiederkamen: { $count }
stats-richest = 💰 Das reichste Zehntel der Mitglieder besitzt { $share } aller { currency-name }.
stats-games = 🎲 Gespielte Spiele: { $total }
stats-nights = 🗓️ Spieleabende
stats-night = { $night } · Mitglieder im Schnitt: { $members } · Abende: { $held }
stats-hours = 🕗 Wann am meisten los ist
stats-hour = Ab { $hour } Uhr: { $share } der gesamten Aktivität
stats-created = 📈 Vom Bot ausgezahlt: { $total }
stats-spent = 📉 Von Mitgliedern ausgegeben: { $total }
stats-others = alles andere
stats-in-pots = Einsätze in laufenden Spielen

stats-alt = Ein Diagramm: wie viele Mitglieder an jedem Tag gespielt haben und zu welchen Uhrzeiten.
stats-chart-days = Aktive Mitglieder pro Tag
stats-chart-returning = wieder da
stats-chart-new = neu
stats-chart-hours = Aktivität nach Uhrzeit

stats-file = 📄 Diese Datei hat für jeden Tag eine Zeile. Du kannst sie in jedem Tabellenprogramm öffnen.
stats-column-date = Datum
stats-column = { $metric ->
   *[players] Aktive Mitglieder
    [new] Neue Mitglieder
    [back-next-day] Neue Mitglieder, die am nächsten Tag wiederkamen
    [back-next-week] Neue Mitglieder, die in der nächsten Woche wiederkamen
    [richest-tenth] Anteil des reichsten Zehntels in Prozent
    [games] Spiele: { $name }
    [nights] Spieleabende: { $name }
    [turnout] Mitglieder bei Spieleabenden: { $name }
    [coins] { currency-name }: { $name }
    [hour] Aktivität ab { $name }
}
