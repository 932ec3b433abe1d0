## Quests

command-quests = Die drei Quests des Tages und was sie einbringen

quests-title = 📜 Quests des Tages
quests-title-short = Quests
quests-try = Deine Quests ansehen
quests-try-blurb = Drei am Tag, und jede lohnt sich.
quests-line = { $quest } · **{ $done }/{ $times }** · bringt { $pay }
quests-waiting = **An früheren Tagen erledigt**
quests-next = Neue Quests gibt es { $when }. Du kannst eine Quest pro Tag tauschen. Den Lohn für eine erledigte Quest kannst du eine Woche lang abholen.
quests-all-off = In diesem Kanal sind alle Spiele ausgeschaltet. Probier `/quests` in einem anderen.
quests-claim = { $number } abholen
quests-swap = { $number } tauschen
quests-claimed = 🎁 Du bekommst **{ $pay }**.
quests-reason = Quest
quests-lapsed = Diese Quest ist abgelaufen. Das sind die von heute.
quests-no-swap = Du kannst nur eine offene Quest pro Tag tauschen. Morgen gibt es neue.
quests-none-left = Die Spiele, die hier eingeschaltet sind, bieten keine andere Quest.
quests-returned-lately = Deine Daten hier wurden vor Kurzem gelöscht. Deshalb bekommst du erst { $when } wieder Quests.

quest = { $name ->
   *[play] Spiel { $times } Partien zu Ende: Bonbonjagd, Zahltag oder Duelle
    [win] Gewinne { $times } Partien gegen Mitglieder oder den Computer: Bonbonjagd, Zahltag oder Duelle
    [contest] Spiel { $times } Spiele mit anderen Mitgliedern
    [contest-won] Besiege ein anderes Mitglied in einem beliebigen Spiel
    [royale] Mach bei einem `/candy royale` mit
    [party] Spiel eine `/candy party` zu Ende
    [party-won] Gewinne eine `/candy party`
    [payday] Spiel { $times }-mal Zahltag: `/payday start`
    [payday-won] Gewinne bei Zahltag: `/payday start`
    [payday-party] Spiel eine `/payday party` zu Ende
    [payday-party-won] Gewinne eine `/payday party`
    [lottery] Lande bei Zahltag auf dem Lottofeld: `/payday start`
    [duel] Kämpfe ein `/arena duel` zu Ende
    [duel-won] Gewinne ein `/arena duel`
    [double-blow] Wähle in einem `/arena duel` { $times }-mal das bessere Manöver
    [bout-won] Gewinne einen Preisgeld-Kampf: `/fight`
    [good-run] Gewinne in einem Preisgeld-Kampf drei Runden in Folge: `/fight`
    [league-won] Gewinne einen Angriff in der Liga: `/league`
    [beast] Greif die Bestie an oder feiere den Sieg über sie: `/beast`
    [spin] Dreh am Glücksrad: `/wheel spin`
}

## Achievements

command-achievements = Erreichte und noch offene Erfolge
    .member = Wessen; Standard: deine

achievement-news = 🏅 Geschafft
achievement-earned = { $members }: **{ $title }** ({ $how })
achievements-title = 🏅 Erfolge
achievements-summary = { $member } hat **{ $won }** von { $all } erreicht.
achievements-line = { $state ->
    [won] 🏅 **{ $title }**
   *[other] ▫️ { $title }
}{ $is_wearable ->
    [yes] {" "}🎩
   *[no] {""}
} · { $how }{ $state ->
    [begun] {" "}· { $done }/{ $times }
   *[other] {""}
}
achievements-note = Einen Namen mit 🎩 kannst du mit `/title` in deinem Profil zeigen. Jede Aktion zählt bis zu { $most }-mal am Tag.

achievement-title = { $name ->
   *[first-win] Der Anfang ist gemacht
    [first-quest] Wird erledigt
    [first-finery] In Schale geworfen
    [first-bout] Der erste Stern
    [first-temper] Härtefall
    [first-champion] Riesenschreck
    [finds-10] Bis an die Zähne
    [legendary-find] Liebling der Götter
    [good-runs-50] Liest Gedanken
    [champions-6] Champion von Rom
    [all-stars] Sternbild
    [finds-35] Wandelndes Arsenal
    [first-league-win] Mit der Tür ins Haus
    [first-beast] Schädlingsbekämpfung
    [league-wins-50] Ungebetener Gast
    [beast-attacks-30] Ungeheuer lästig
    [last-blow] Der letzte Schliff
    [league-champion] Liga-Champion
    [beasts-8] Eigener Zoo
    [games-10] Warmgespielt
    [spins-10] Leichter Drehwurm
    [rivals-3] Ernste Konkurrenz
    [lottery-3] Drei Richtige
    [parties-3] Stimmungskanone
    [paydays-5] Schwarze Zahlen
    [payday-parties-3] Erste Wahl
    [duels-5] Feuertaufe
    [royale] Wer zuletzt nascht
    [streak-7] Stammgast
    [royales-10] Freiwillig hier
    [blows-25] Siebter Sinn
    [jackpot] Hauptgewinn!
    [quests-25] Abenteuerlustig
    [contests-50] In bester Gesellschaft
    [payday-cup] Fachkraft des Monats
    [duel-cup] Lorbeergekrönt
    [games-100] Urgestein
    [spins-100] Den Dreh raus
    [parties-25] Seele der Party
    [paydays-50] Finanzgenie
    [duels-50] Schrecken der Arena
    [streak-30] Gehört zum Inventar
    [finery-10] Sammelfieber
    [royales-won-10] Rüpelschreck
    [lottery-50] Verdächtig viel Glück
    [rivals-100] Nemesis
    [quests-200] Keine halben Sachen
    [great-royale] Zuckerkrone
    [champion] Einsame Spitze
    [jackpots-10] Liebling des Rads
    [streak-100] Wie ein Uhrwerk
    [games-1000] Wohnt hier
}
achievement-how = { $name ->
   *[first-win] ein Spiel gewinnen
    [first-quest] den Lohn einer Quest abholen
    [first-finery] einen Titel oder ein Kartendesign kaufen
    [first-bout] einen Preisgeld-Kampf gewinnen
    [first-temper] eine Waffe härten
    [first-champion] den Champion einer Stadt besiegen
    [finds-10] 10 verschiedene Waffen finden
    [legendary-find] eine legendäre Waffe finden
    [good-runs-50] in 50 Kämpfen drei Runden in Folge gewinnen
    [champions-6] alle sechs Champions besiegen
    [all-stars] alle Sterne auf dem Weg nach Rom holen
    [finds-35] die Waffensammlung vervollständigen
    [first-league-win] einen Angriff in der Liga gewinnen
    [first-beast] helfen, eine Bestie zu besiegen
    [league-wins-50] 50 Angriffe in der Liga gewinnen
    [beast-attacks-30] 30-mal eine Bestie angreifen
    [last-blow] den letzten Treffer gegen eine Bestie landen
    [league-champion] am Ende einer Woche die Liga anführen
    [beasts-8] helfen, 8 Bestien zu besiegen
    [games-10] 10 Spiele beenden
    [spins-10] 10-mal am Glücksrad drehen
    [rivals-3] 3 Spiele gegen Mitglieder gewinnen
    [lottery-3] 3-mal auf dem Lottofeld landen
    [parties-3] 3 Bonbonpartys gewinnen
    [paydays-5] 5-mal bei Zahltag gewinnen
    [payday-parties-3] 3 Zahltag-Partys gewinnen
    [duels-5] 5 Duelle gewinnen
    [royale] ein Candy Royale gewinnen
    [streak-7] das Tagesgeschenk 7 Tage in Folge abholen
    [royales-10] bei 10 Royales mitmachen
    [blows-25] in Duellen 25-mal das bessere Manöver wählen
    [jackpot] am Glücksrad einen sehr seltenen Gewinn holen
    [quests-25] den Lohn von 25 Quests abholen
    [contests-50] 50 Spiele mit Mitgliedern beenden
    [payday-cup] ein Zahltag-Turnier gewinnen
    [duel-cup] ein Duellturnier gewinnen
    [games-100] 100 Spiele beenden
    [spins-100] 100-mal am Glücksrad drehen
    [parties-25] 25 Bonbonpartys gewinnen
    [paydays-50] 50-mal bei Zahltag gewinnen
    [duels-50] 50 Duelle gewinnen
    [streak-30] das Tagesgeschenk 30 Tage in Folge abholen
    [finery-10] 10 Titel oder Kartendesigns kaufen
    [royales-won-10] 10 Royales gewinnen
    [lottery-50] 50-mal auf dem Lottofeld landen
    [rivals-100] 100 Spiele gegen Mitglieder gewinnen
    [quests-200] den Lohn von 200 Quests abholen
    [great-royale] ein Royale mit mindestens 24 Mitgliedern gewinnen
    [champion] am Saisonende eine Rangliste anführen
    [jackpots-10] am Glücksrad 10 sehr seltene Gewinne holen
    [streak-100] das Tagesgeschenk 100 Tage in Folge abholen
    [games-1000] 1.000 Spiele beenden
}

## Titles and card styles

command-title = Titel und Kartendesign für dein Profil wählen
    .title = Einer, den du gewonnen oder gekauft hast
    .style = Eins, das du gekauft hast

title-title = 🎩 Deine Titel und Kartendesigns
title-advice = Mit `/title` änderst du, was dein Profil zeigt. Mehr bekommst du durch `/achievements`, im `/shop` und wenn du am Saisonende eine Rangliste anführst.
title-titles = Titel
title-styles = Kartendesigns
title-none = Kein Titel
style-none = Schlicht
title-champion = Nr. 1: { $board }, Saison { $season }
title-not-yours = Du hast keinen Titel und kein Kartendesign namens { $typed }. `/title` ohne Angaben zeigt, was du hast.
title-not-wearable = { $title } ist ein Erfolg, für den es keinen Titel gibt. Erfolge mit Titel haben in `/achievements` einen 🎩.
title-not-won = Du hast { $title } noch nicht gewonnen. Dafür musst du { $how }.
title-button-profile = Mein Profil

finery-reason = Titel oder Kartendesign
finery-worn = Ab sofort in deinem `/profile` zu sehen.
finery-good = { $is_style ->
    [yes] Kartendesign: { $name }
   *[no] Titel: { $name }
}
finery-terms = { $is_style ->
    [yes] Das sind neue Farben für deine Karte in `/profile`. Du behältst sie für immer.
   *[no] Der Titel steht in `/profile` unter deinem Namen. Du behältst ihn für immer.
} Das bringt dir in keinem Spiel einen Vorteil.
finery-name = { $name ->
   *[dabbler] Grünschnabel
    [meadow] Wiese
    [sweet-tooth] Naschkatze
    [dice-whisperer] Spricht mit Würfeln
    [lagoon] Lagune
    [night-owl] Nachteule
    [coupon-clipper] Sparfuchs
    [sand-in-my-shoes] Sand in den Sandalen
    [bubblegum] Kaugummi
    [professional-spectator] Zaungast vom Dienst
    [goose-tamer] Zähmt Gänse
    [lucky-sock] Trägt die Glückssocke
    [ember] Glut
    [rules-lawyer] Wandelndes Regelwerk
    [toffee-baron] Karamell-Adel
    [comeback-kid] Stehaufwunder
    [carnival] Jahrmarkt
    [snack-strategist] Knabbergenie
    [crowd-favourite] Publikumsliebling
    [moonlight] Mondschein
    [fortunes-friend] Glückspilz
    [keeper-of-keys] Schlüsselfigur
    [high-roller] Auf großem Fuß
    [imperial] Kaiserlich
    [lion-whisperer] Löwenflüsterei
    [sandal-collector] Sandalenfan
    [early-bird] Früher Vogel
    [olive-expert] Olivenprofi
    [last-minute] Auf den letzten Drücker
    [bullys-nightmare] Schrecken der Rüpel
    [chariot-racer] Streitwagen-Ass
    [toga-model] Toga-Model
    [one-more-game] Nur noch eine Runde
    [almanac] Wandelndes Lexikon
    [pirate-of-ostia] Schrecken von Ostia
    [volcano-proof] Vulkanfest
    [hydra-barber] Frisiert die Hydra
    [oracle] Teilzeit-Orakel
    [marble-statue] Künftiges Denkmal
    [well-connected] Per Du mit Cäsar
    [tycoon] Steinreich
    [living-legend] Lebende Legende
    [solid-gold] Pures Gold
    [owns-the-place] Mir gehört der Laden
}
