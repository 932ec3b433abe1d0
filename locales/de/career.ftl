## The career

command-fight = Mit deinem Gladiator kämpfen: tägliche Kämpfe, Level, Talente und Waffen
command-gladiator = Einen Gladiator anzeigen: Level, Talente, Waffe und Fortschritt
    .member = Wessen; Standard: deiner
command-caesar-career = Die Regeln der Karriere für den ganzen Server ändern
    .bouts = Preisgeld-Kämpfe pro Tag; anfangs 5
    .pay = Die Münzen für Kämpfe, Liga und Bestie, in Prozent des Üblichen; anfangs 100

career = Arenakarriere
career-tagline = Durchschau dein Gegenüber, sammle Sterne und werde jeden Tag stärker.
career-lesson =
    `/fight` gibt dir deinen Gladiator und startet deinen ersten Kampf.
    In jeder Runde wählst du ein Manöver. { duel-stances }
    Dein Gegenüber zeigt drei Gewohnheiten und folgt heimlich einer davon, in { $times } von { $of } Fällen. Finde heraus, welche es ist, und kontere sie.
    Ein Sieg bringt einen Stern, Erfahrung, Münzen und manchmal eine Waffe. Jedes zweite Level bringt ein Talent.
    Du bekommst jeden Tag neue Preisgeld-Kämpfe, und Training ist kostenlos. `/leaderboard board:road` zeigt, wer die meisten Sterne hat.
career-try = 🏟️ In der Arena Karriere machen
career-try-blurb = Gewinne deinen ersten Kampf und überspring dann einen Tag für mehr.
career-reason-bout = Kampf gewonnen
career-reason-aid = im Kampf eingesetzt
career-reason-temper = Waffe gehärtet

career-rules-title = 📜 Die Karriere auf diesem Server
career-rules =
    Preisgeld-Kämpfe pro Tag: **{ $bouts }**. Ein Mitglied kann bis zu { $most } ansparen.
    Preisgeld: **{ $pay } %** des Üblichen.
    -# Neue Kämpfe gibt es am nächsten Tag. Ein begonnener Kampf behält sein Preisgeld.

## The home screen

career-welcome-title = 🏟️ Der Weg nach Rom
career-welcome =
    Zwischen dir und dem Kolosseum liegen sechs Städte, und dreißig Gestalten stellen sich dir in den Weg.
    Drück auf **Kämpfen**. Du bekommst deinen Gladiator und ein Schwert, und dein erstes Gegenüber wartet schon.
career-home-title = 🏟️ Dein Gladiator
career-level = Level **{ $level }** ({ $earned }/{ $cost } EP)
career-level-top = Level **{ $level }**, das höchste
career-progress = 🗺️ { $city } · ⭐ { $stars }/{ $all }
career-next = Als Nächstes: { $opponent } { $stars }
career-bouts = 🎟️ Preisgeld-Kämpfe übrig: **{ $count }**
career-no-bouts = 🎟️ Du hast keine Preisgeld-Kämpfe mehr. Neue gibt es { $when }.
career-bout-waits = ⏸️ Dein Kampf läuft noch. Drück auf **Kämpfen**, um weiterzumachen.
career-skill-waits = ✨ Du kannst ein neues Talent wählen. Drück auf **Talente**.
career-stronger-weapon = 🎒 Du besitzt eine stärkere Waffe als die in deiner Hand. Drück auf **Ausrüstung**.
career-could-temper = 🔥 Deine Waffe ist schwach für diese Stadt, und du hast genug, um sie zu verbessern. Drück auf **Ausrüstung**.
career-without-gladiator = Du hast keinen Kämpfer mehr, aber dein Level und deine Sterne bleiben dir. Ein neuer Kämpfer kostet { $price }.
career-no-gladiator = Du hast keinen Gladiator. Mit `/fight` bekommst du einen.
career-button-fight = Kämpfen
career-button-practice = Training
career-button-home = Übersicht
career-button-road = Weg
career-button-gear = Ausrüstung
career-button-skills = Talente
career-button-recruit = Anwerben
career-button-own = Mein Gladiator
gladiator-alt = { $name } steht in { $city }.
career-picture-level = Level { $level }

## A fight against habits

habit = { $habit ->
   *[strikes] Wählt ⚔️ Hieb.
    [feints] Wählt 🌀 Finte.
    [parries] Wählt 🛡️ Parade.
    [copies] Macht dein letztes Manöver nach.
    [counters] Wählt, was gegen dein letztes Manöver gewinnt.
    [yields] Wählt, was gegen dein letztes Manöver verliert.
    [repeats] Wiederholt das eigene letzte Manöver.
    [forwards] Wechselt in dieser Reihenfolge: ⚔️ → 🌀 → 🛡️ → ⚔️
    [backwards] Wechselt in dieser Reihenfolge: ⚔️ → 🛡️ → 🌀 → ⚔️
    [keeps-win] Bleibt nach einer gewonnenen Runde beim selben Manöver. Wechselt sonst: ⚔️ → 🌀 → 🛡️ → ⚔️
    [keeps-loss] Bleibt nach einer verlorenen Runde beim selben Manöver. Wechselt sonst: ⚔️ → 🌀 → 🛡️ → ⚔️
    [takes-winner] Wählt das Manöver, das die letzte Runde gewonnen hat. Bleibt nach einem Gleichstand beim selben.
    [takes-unused] Wählt das Manöver, das in der letzten Runde niemand gewählt hat. Bleibt nach einem Gleichstand beim selben.
    [angry] Wählt ⚔️ Hieb nach einer verlorenen Runde, sonst 🛡️ Parade.
    [proud] Wählt 🌀 Finte nach einer gewonnenen Runde, sonst ⚔️ Hieb.
    [alternates] Wählt 🛡️ Parade nach einer eigenen Finte, sonst 🌀 Finte.
    [counters-late] Wählt, was gegen dein vorletztes Manöver gewinnt.
}
board-habits = { $name } folgt in { $times } von { $of } Fällen einer dieser Gewohnheiten:
board-new-habit = ⚠️ { $name } hat nach Runde { $round } die Gewohnheit gewechselt:
board-hint = { $rounds ->
    [0] Dagegen gewinnt jetzt: { $answer }
   *[other] Passende Manöver: { $fitted } von { $rounds } · Dagegen gewinnt jetzt: { $answer }
}
board-round = { $edge ->
    [won] ✅ Du gewinnst mit { $mine } gegen { $theirs }.
    [lost] ❌ Du verlierst mit { $mine } gegen { $theirs }.
   *[tied] ➖ Ihr habt beide { $mine } gewählt.
} Du machst **{ $dealt }** Schaden und verlierst **{ $taken }** Gesundheit.
board-helped = ✨ Das hat dir geholfen: { $helpers }
board-both-fell = Ihr seid beide zu Boden gegangen. Wer die Runde nicht verloren hat, steht mit 1 Gesundheit wieder auf.
board-rules = ⚔️ Hieb schlägt 🌀 Finte. 🌀 Finte schlägt 🛡️ Parade. 🛡️ Parade schlägt ⚔️ Hieb.
board-weapon = Deine Waffe: { $bonus }.
board-last-round = Der Kampf endet nach Runde { $round }. Dann gewinnt, wer den volleren Gesundheitsbalken hat.
board-habit-was = 🔎 Die Gewohnheit war: { $habit }
board-habits-were =
    🔎 Die erste Gewohnheit war: { $first }
    🔎 Die zweite war: { $second }
board-caption = { $is_won ->
    [yes] Sieg
   *[no] Niederlage
}

## A bout on the road

bout = Kampf
bout-title = { $is_paid ->
   *[yes] { $opponent } · Runde { $round }
    [no] { $opponent } · Training · Runde { $round }
}
bout-first-round = Das erste Manöver ist immer Zufall, also wähle irgendeins. Achte danach auf das Muster.
bout-hints-end = Die Hinweise siehst du bei deinen ersten drei Sternen und in jedem Training.
bout-champion-changes = Ein Champion wechselt bei halber Gesundheit die Gewohnheit.
bout-shielded = 🔰 Dein Schild fängt den Treffer ab, wenn du das nächste Mal eine Runde verlierst.
bout-down = Du liegst am Boden! Mit einem ❤️ Leben stehst du mit halber Gesundheit wieder auf. Pro Tag kannst du ein Leben oder einen Schild einsetzen.
bout-give-up-question = Willst du aufgeben? Dann ist dieser Kampf verloren, und du bekommst dafür keine Erfahrung. Du kannst ihn auch unterbrechen und später weitermachen.
bout-button-shield = Schild nutzen ({ $count })
bout-button-life = Leben nutzen ({ $count })
bout-button-accept = Liegen bleiben
bout-button-give-up = Aufgeben
bout-button-weapon = Waffe ansehen
bout-button-share = Teilen
bout-result = { $is_won ->
    [yes] 🏆 Sieg: { $opponent }
   *[no] 💀 Niederlage: { $opponent }
}
bout-was-practice = Das war Training, deshalb bekommst du dafür nichts.
bout-shield-kept = 🔰 Du hast deinen Schild nicht gebraucht, also behältst du ihn.
bout-no-second-aid = ❤️ Du konntest kein Leben einsetzen, weil du heute schon einen Schild oder ein Leben eingesetzt hast.
bout-experience = **+{ $experience } EP**
bout-level-up = 🎉 Du erreichst **Level { $level }**! Du hast jetzt mehr Stärke und mehr Gesundheit.
bout-drop = 🎁 Du findest eine Waffe: { $weapon } ({ $kind }, Wucht { $power })!
bout-duplicate = 🎁 Du findest ein zweites Exemplar: { $weapon }. Deins hat jetzt Wucht { $power }.
bout-champion-opens = 👑 Der Champion tritt jetzt gegen dich an: **{ $champion }**
bout-city-opens = 🗺️ Der Weg führt weiter nach **{ $city }**! Dort zählen Waffen bis Wucht { $cap }.
bout-road-ends = 🏛️ Du bist Champion von Rom! Die Kämpfe gehen weiter, und Waffen zählen jetzt bis Wucht { $cap }.

draw-habits-in-file = Die Datei nennt die drei Gewohnheiten des Gegenübers der Reihe nach.
draw-habit = das Gegenüber nimmt Gewohnheit { $nth } von { $habits } möglichen
draw-follows-habit = das Gegenüber folgt der Gewohnheit
draw-drop = { $drops ->
    [yes] eine Waffe wird gefunden
   *[no] keine Waffe wird gefunden
}
draw-rarity = die Seltenheit ist Nummer { $nth } von 100, je höher, desto seltener
draw-weapon = die Waffe ist Nummer { $nth } von { $weapons }
draw-challenger = das nächste Gegenüber ist { $name }

## The road

road = Der Weg nach Rom
road-way-in = Gewinne einen Kampf mit `/fight`.
road-score = { $stars ->
    [one] { $stars } Stern
   *[other] { $stars } Sterne
}
road-menu = Ein Gegenüber ansehen
road-alt = Eine Karte der sechs Städte, darunter alle, gegen die du in { $city } kämpfst. Deine Sterne: { $stars }.
road-rules = Jeder Sieg in einem Preisgeld-Kampf bringt einen Stern. Besiege den Champion, um die nächste Stadt zu öffnen.
road-champion-locked = 🔒 { $champion } ist Champion. Sterne, die dir hier noch fehlen: { $stars }
road-habits = **Gewohnheiten**
road-figures = Angriff { $attack } · Gesundheit { $health }
road-level = Dieser Stern passt zu Level { $level }. Du bist auf Level { $own }.
road-prize = Ein Sieg bringt { $coins }.
road-no-prize = Ein Sieg bringt Erfahrung, aber keinen Lohn, denn der ist auf diesem Server ausgeschaltet.
road-all-stars = Von diesem Gegenüber hast du alle sechs Sterne.

## Gear

gear-title = 🎒 Deine Ausrüstung
weapon-alt = Ein Bild dieser Waffe: { $weapon }.
weapon-picture-power = Wucht { $power }
gear-none = Du hast keine Waffe. Gewinne Kämpfe, um eine zu finden, oder schmiede eine mit `/arena forge`.
gear-menu = Waffe zum Benutzen oder Verbessern wählen
gear-in-hand = ✊ **In deiner Hand**
gear-holding = Gerade in deiner Hand: { $weapon }
gear-temper-offer = 🔥 Härten erhöht die Wucht auf { $power }. Das kostet { $price }, und du hast { $held }.
gear-at-cap = { $is_on_road ->
   *[yes] In dieser Stadt zählt eine Waffe bis Wucht { $cap }. Besiege den Champion, um diese Grenze anzuheben.
    [no] Keine Waffe kann mehr als Wucht { $cap } haben.
}
gear-melt-question = Willst du die Waffe { $weapon } einschmelzen? Du bekommst { $coins }. Das lässt sich nicht rückgängig machen, aber die Waffe bleibt in deiner Sammlung.
gear-melted = ♨️ Du schmilzt die Waffe { $weapon } ein und bekommst { $coins }.
gear-button-wield = Benutzen
gear-button-temper = Härten ({ $price })
gear-button-melt = Einschmelzen
gear-button-collection = Sammlung
gear-button-appearance = Name und Werte

collection-title = 📖 Sammlung: { $found }/{ $all }
collection-alt = Die { $all } Waffen. Die du noch nicht gefunden hast, sind dunkel. Gefunden hast du { $found }.
collection-odds =
    Bei einem Sieg in einem Preisgeld-Kampf findest du mit einer Chance von { $chance } % eine Waffe. Beim ersten Sieg über einen Champion findest du immer eine.
    { $wins ->
        [one] Dein nächster Sieg in einem Preisgeld-Kampf bringt sicher eine.
       *[other] Spätestens nach { $wins } gewonnenen Preisgeld-Kämpfen findest du sicher eine.
    }
collection-rarity = { $rarity } · { $usual } % der Funde, { $champions } % bei Champions

appearance-title = Dein Gladiator
appearance-grown = Auf dem Weg nach Rom, mit Level { $level }: Stärke { $strength }, Gesundheit { $health }.
appearance-advice = Alle Änderungen sind kostenlos. Ein Punkt mehr Stärke kostet 10 Gesundheit.
appearance-name-label = Name
appearance-menu = Einen anderen Kämpfer als Gladiator nehmen
appearance-button-name = Umbenennen
appearance-button-face = Neues Gesicht
appearance-button-stronger = Mehr Stärke
appearance-button-tougher = Mehr Gesundheit

## Skills on the road

skills-title = ✨ Deine Talente
skills-choose = **Wähle ein neues Talent**
skills-in-use = **Aktiv auf dem Weg nach Rom: { $count }/{ $most }**
skills-spare = **Nicht im Einsatz:** { $skills }
skills-next = Auf Level { $level } kannst du ein neues Talent wählen.

## The public card

card-title = 🏟️ Gladiator
card-no-gladiator = { $member } hat noch keinen Gladiator. Mit `/fight` bekommt jedes Mitglied einen.
card-beat-champion = 👑 { $member } hat den Champion von { $city } besiegt: { $champion }!
card-found = 🎁 { $member } hat eine Waffe gefunden: { $weapon }!
card-shared-already = Das hast du schon geteilt. `/gladiator` zeigt deinen Gladiator jederzeit.
