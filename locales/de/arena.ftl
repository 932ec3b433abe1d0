command-arena = Die Arena: Kämpfer, Waffen und Duelle
command-arena-fighters = Die Hauskämpfer hier und die Kämpfer aller Mitglieder auflisten
command-arena-armory = Die Waffen des Hauses hier und die von Mitgliedern geschmiedeten auflisten
command-arena-rules = Caesars Regeln anzeigen
command-arena-duel = Den Kämpfer eines Mitglieds oder den Computer zu einem ausgeglichenen Duell herausfordern
    .fighter = Dein Kämpfer; Standard: dein Gladiator
    .opponent = Der Kämpfer, den du herausforderst; Standard: der Computer
    .stake = Münzen, die jede Seite als Einsatz zahlt
command-arena-board = Dein Duell hier noch einmal anzeigen
command-arena-recruit = Einen weiteren Kämpfer für 250 Münzen kaufen. Probier Stärke 10 mit Gesundheit 200 oder 15 mit 150
    .name = Bis zu 32 Zeichen
    .strength = Mehr Stärke macht mehr Schaden
    .health = Wie viel Schaden der Kämpfer aushält
command-arena-retire = Einen deiner Kämpfer in den Ruhestand schicken
    .fighter = Welcher Kämpfer
command-arena-forge = Eine eigene Waffe schmieden. Wucht 1 kostet 70 Münzen, Wucht 5 kostet 550, Wucht 10 kostet 2.050
    .name = Bis zu 32 Zeichen
    .kind = Nahkampf verstärkt den Hieb, Fernkampf die Finte und Magie die Parade
    .power = Mehr Wucht macht mehr Schaden
command-arena-arm = Einem Kämpfer eine Waffe geben
    .weapon = Welche Waffe
    .fighter = Wer sie bekommt
command-arena-disarm = Die Waffe eines Kämpfers in die Waffenkammer zurücklegen
    .fighter = Wessen Waffe
command-arena-destroy = Eine Waffe einschmelzen
    .weapon = Welche Waffe

command-caesar = Die Arena dieses Kanals verwalten
command-caesar-fight = Zwei Kämpfer sofort gegeneinander antreten lassen
    .first = Der eine Kämpfer
    .second = Der andere
command-caesar-legion = Drei fertige Kämpfer mit Waffen hinzufügen: Warrior, Ranger und Mage
command-caesar-recruit = Einen Hauskämpfer hinzufügen, der keinem Mitglied gehört
    .name = { command-arena-recruit.name }
    .strength = { command-arena-recruit.strength }
    .health = { command-arena-recruit.health }
command-caesar-dismiss = Einen Kämpfer für immer entfernen
    .fighter = Welcher Kämpfer
command-caesar-forge = Eine Waffe für das Haus schmieden
    .name = { command-arena-forge.name }
    .kind = Nahkampf schlägt Fernkampf, Fernkampf schlägt Magie, Magie schlägt Nahkampf
    .power = { command-arena-forge.power }
command-caesar-arm = { command-arena-arm }
    .weapon = { command-arena-arm.weapon }
    .fighter = { command-arena-arm.fighter }
command-caesar-disarm = { command-arena-disarm }
    .fighter = { command-arena-disarm.fighter }
command-caesar-destroy = { command-arena-destroy }
    .weapon = { command-arena-destroy.weapon }
command-caesar-rules = Die Regeln für die Arena dieses Kanals ändern
    .reward = Was ein Sieg einbringt und eine Niederlage kostet
    .armed = False für Kämpfe mit bloßen Händen
    .rounds = Nach wie vielen ein Kampf unentschieden endet; 0 für kein Limit
command-caesar-verdict = Entscheiden, ob ein Kämpfer ohne Punkte weiterlebt oder stirbt
    .fighter = Wer auf die Entscheidung wartet
    .verdict = Daumen hoch oder Daumen runter
command-caesar-copy = Kämpfer, Waffen und Regeln des Hauses in einen anderen Kanal kopieren
    .to = In welchen Kanal

arena = Arena
arena-short = Arena
arena-tagline = Duelliere dich mit einem anderen Mitglied oder dem Computer.
arena-lesson =
    Deine Kämpfer und Waffen gehören dir in jedem Kanal. Mit `/arena recruit` kaufst du für { $fighter } einen weiteren Kämpfer. Wähle einen ausgeglichenen (Stärke 10, Gesundheit 200), einen starken (15 und 150) oder einen zähen (6 und 240). `/arena forge` schmiedet eine Waffe (Wucht 5 kostet { $weapon }), und `/arena arm` gibt sie einem Kämpfer.

    In jedem Kanal gibt es auch Hauskämpfer, die keinem Mitglied gehören. Die Spielleitung spielt Caesar: `/caesar legion` fügt Hauskämpfer hinzu, `/caesar fight` lässt zwei kämpfen, und bei `/caesar show` können alle auf einen Kampf wetten.

    { arena-combat }
arena-combat =
    In Caesars Kämpfen macht ein Kämpfer so viel Schaden wie seine Stärke plus die Wucht seiner Waffe. Bloße Hände haben Wucht 1. Die bessere Waffe macht doppelten Schaden:
    🗡️ Nahkampf schlägt Fernkampf
    🏹 Fernkampf schlägt Magie
    🔮 Magie schlägt Nahkampf
    👊 jede Waffe schlägt bloße Hände

    Jeder Hauskämpfer hat Punkte. Sie sind kein Geld und gehören keinem Mitglied. Hat er nach einer Niederlage keine mehr, entscheidet Caesar, ob er weiterlebt.
arena-way-in = Hier stehen die Hauskämpfer. Die Spielleitung fügt sie mit `/caesar legion` hinzu.
arena-score = { $wins ->
    [one] **{ $wins }** Sieg · Punkte: { $purse }
   *[other] **{ $wins }** Siege · Punkte: { $purse }
}
arena-reason-recruit = Kämpfer gekauft
arena-reason-forge = Waffe geschmiedet
arena-reason-melt = Waffe eingeschmolzen
arena-reason-revival = Kämpfer gerettet

## Lists

arena-button-fighters = Kämpfer
arena-button-armory = Waffenkammer
arena-button-rules = Regeln
arena-fighters-title = 🤺 Kämpfer
arena-fighters-empty = Hier gibt es noch keine Kämpfer. Mit `/fight` bekommst du einen gratis. Die Spielleitung kann mit `/caesar legion` drei hinzufügen.
arena-armory-title = 🗡️ Die Waffenkammer
arena-armory-empty = Hier gibt es noch keine Waffen. Mit `/arena forge` schmiedest du dir eine.
arena-owned-by = gehört { $owner }
arena-owned-by-house = gehört dem Haus

fighter-build = Stärke { $strength } · Gesundheit { $health }
fighter-purse = Punkte: { $purse }
fighter-unarmed = 👊 unbewaffnet
fighter-condemned = ⚖️ **wartet auf Caesars Entscheidung**
fighter-engaged = ⚔️ in einem Duell oder einer Show

weapon-kind = { $kind ->
   *[melee] Nahkampf
    [ranged] Fernkampf
    [magic] Magie
}
weapon-described = { $name } ({ $kind }, Wucht { $power })
weapon-listed = { $name } · { $kind } · Wucht { $power }
weapon-held = in der Hand von { $fighter }
weapon-on-rack = wird nicht benutzt

arena-rules-title = 📜 Caesars Regeln
arena-rules-changed = 📜 Die Regeln sind geändert
arena-decree =
    💰 Siegprämie **{ $reward }**: So viele Punkte bekommt ein Hauskämpfer für einen Sieg, und so viele kostet ihn eine Niederlage
    { $armed ->
       *[yes] ⚔️ Gekämpft wird **mit Waffen**
        [no] ⚔️ Gekämpft wird **ohne Waffen**
    }
    { $limit ->
        [0] ⏱️ Rundenlimit **keins**
       *[other] ⏱️ Rundenlimit **{ $limit }, dann unentschieden**
    }

## The herald

herald-title = 🏛️ Neues aus der Arena
herald-title-caesar = 🏛️ Erledigt, Caesar
herald-recruited = { $fighter } betritt unbewaffnet die Arena: Stärke { $strength }, Gesundheit { $health }.
herald-forged = Die neue Waffe ist fertig: **{ $weapon }**.
herald-paid = Du hast { $coins } bezahlt.
herald-refunded = Du bekommst dafür { $coins }.
herald-owner = Im Besitz von { $owner }.
herald-dismissed = { $fighter } verlässt die Arena für immer.
herald-armed = { $fighter } kämpft jetzt mit dieser Waffe: **{ $weapon }**.
herald-disarmed = { $fighter } ist unbewaffnet, und { $weapon } liegt wieder in der Waffenkammer.
herald-destroyed = { $weapon } wird eingeschmolzen.
herald-left-unarmed = { $fighter } steht nun ohne Waffe da.
herald-weapon-stays = { $weapon } bleibt in der Waffenkammer.
herald-weapon-returns = { $weapon } kommt zurück in die Waffenkammer.
herald-legion = Neu dabei: { $names }.
herald-legion-present = Diese Kämpfer und ihre Waffen sind schon hier.

herald-next-equip = { $forge } schmiedet eine Waffe, und { $arm } gibt sie einem Kämpfer.
herald-next-arm = { $arm } gibt einem Kämpfer eine Waffe.
herald-next-recruit = { $recruit } fügt einen neuen Kämpfer hinzu.
herald-next-forge = { $forge } schmiedet eine neue.
herald-next-fight = `/caesar fight` startet einen Kampf.
herald-next-duel = `/arena duel` startet ein Duell.
herald-next-legion = Probier `/caesar fight first:Warrior second:Ranger`.

removal-question-title = 🏛️ Bist du sicher, Caesar?
removal-question = { $name } gehört { $owner } und wäre für immer aus allen Kanälen verschwunden. Das Mitglied behält Level und Sterne und bekommt nichts erstattet.
copy-question-title = 🏛️ Die Arena dort ersetzen?
copy-question = { $channel } hat eine eigene Arena, Caesar. Die Kopie ersetzt dort Kämpfer, Waffen und Regeln des Hauses. Mitglieder behalten, was ihnen gehört.
copy-done-title = 🏛️ Die Arena ist kopiert
copy-done = Deine Regeln, { $fighters ->
    [one] { $fighters } Kämpfer
   *[other] { $fighters } Kämpfer
} und { $weapons ->
    [one] { $weapons } Waffe
   *[other] { $weapons } Waffen
} gibt es jetzt auch in { $channel }. Spätere Änderungen gelten nur in der Arena, in der du sie machst.
copy-losses = Das Haus verliert dort: { $names }.
copy-brings-nothing = Diese Arena hat keine Hauskämpfer und keine Waffen des Hauses, also werden keine kopiert.
copy-onto-itself = Das ist dieselbe Arena, denn ein Thread nutzt die Arena seines Kanals. Wähle einen anderen Kanal.

## Refusals

fighter-not-found = { $case ->
    [several] { $typed } passt zu mehreren Kämpfern: { $names }. Gib den Namen genau ein.
    [near] Hier gibt es keinen Kämpfer namens { $typed }. Am ähnlichsten: { $names }.
   *[none] Hier gibt es keinen Kämpfer namens { $typed }. Kauf zuerst einen mit `/arena recruit`.
}
weapon-not-found = { $case ->
    [several] { $typed } passt zu mehreren Waffen: { $names }. Gib den Namen genau ein.
    [near] Hier gibt es keine Waffe namens { $typed }. Am ähnlichsten: { $names }.
   *[none] Hier gibt es keine Waffe namens { $typed }. Schmiede zuerst eine.
}
weapon-gone = Diese Waffe gibt es nicht mehr. `/fight` zeigt unter „Ausrüstung“, welche du noch hast.
arena-other-owner = Ein Kämpfer kann eine Waffe nur benutzen, wenn beide demselben Mitglied oder beide dem Haus gehören. Wähle eine andere Waffe.
arena-not-the-houses = { $fighter } gehört einem Mitglied, aber hierfür brauchst du einen Hauskämpfer. `/caesar legion` fügt drei hinzu.
fighter-gone = Dieser Kämpfer hat die Arena verlassen. `/arena fighters` zeigt, wer da ist.
fighter-name-taken = Es gibt schon einen Kämpfer namens { $name }. Wähle einen anderen Namen.
weapon-name-taken = Es gibt schon eine Waffe namens { $name }. Wähle einen anderen Namen.
arena-full-of-fighters = Eine Arena fasst höchstens { $most } Kämpfer. Caesar muss erst Platz schaffen.
arena-full-of-weapons = Eine Arena fasst höchstens { $most } Waffen. Caesar muss erst Platz schaffen.
fighter-owns-too-many = Ein Mitglied kann höchstens { $most } Kämpfer haben. Entferne erst einen mit `/arena retire`.
weapon-owns-too-many = Ein Mitglied kann höchstens { $most } geschmiedete Waffen haben. Schmilz erst eine mit `/arena destroy` ein.
arena-not-yours = { $name } gehört dir nicht. Wähle etwas Eigenes oder besorg es dir mit `/arena recruit` oder `forge`.
fighter-over-budget = Dieser Kämpfer wäre zu stark. Probier Stärke 10 mit Gesundheit 200, Stärke 15 mit Gesundheit 150 oder Stärke 6 mit Gesundheit 240.
fighter-is-engaged = { $fighter } steckt in einer Herausforderung, einem Duell, einem Turnier oder einer Show. Versuch es danach noch einmal.
fighter-is-condemned = { $fighter } kann erst wieder kämpfen, wenn die Spielleitung mit `/caesar verdict` über Leben oder Tod entschieden hat. Nach einem Tag ist der Kämpfer von selbst wieder frei.
fighter-is-unarmed = { $fighter } ist schon unbewaffnet.
fighter-against-itself = Ein Kämpfer kann nicht gegen sich selbst antreten. Wähle zwei verschiedene.

## A fight

fight-title = ⚔️ Ein Kampf für Caesar
fight-bare-hands = 👊 bloße Hände
fight-a-weapon = eine Waffe
fight-advantage = **doppelter Schaden**
fight-round = **Runde { $round }** · { $first } macht { $dealt } Schaden, { $second } macht { $taken }
fight-health = Gesundheit übrig: { $first } { $left }, { $second } { $right }
fight-rounds-skipped = *… { $rounds ->
    [one] noch { $rounds } Runde
   *[other] noch { $rounds } Runden
} geht das so …*
fight-won = 🏆 { $winner } gewinnt in Runde { $round }!
fight-both-stand = 🤝 Unentschieden: Nach Runde { $round } stehen beide noch.
fight-both-fall = 🤝 Unentschieden: In Runde { $round } gehen beide zu Boden.
fight-purses = 💰 Die Siegprämie von { $reward } geht an den Kämpfer, kein Mitglied bekommt sie. Die Kämpfer haben jetzt diese Punkte: { $winner } **{ $won }**, { $loser } **{ $lost }**.
fight-at-mercy = ⚖️ Der besiegte Kämpfer hat keine Punkte mehr. Deshalb entscheidet die Spielleitung, ob er weiterlebt.
fight-plea = ⚖️ { $fighter } hat verloren und keine Punkte mehr. Leben oder Tod, Caesar?

fight-alt = { $first } kämpft gegen { $second }. Ihre Gesundheit ist { $left } und { $right }. { $caption }.
fight-caption-round = Runde { $round }
fight-caption-victory = Sieg in Runde { $round }
fight-caption-forfeit = Sieg durch Aufgeben
fight-caption-draw = Unentschieden
fight-picture-versus = VS

## Caesar's verdict

verdict-spare = Begnadigen
verdict-kill = Töten
verdict-spared = Caesar lässt Gnade walten. { $fighter } darf wieder kämpfen.
verdict-killed = Caesar senkt den Daumen, und { $fighter } stirbt. Hatte der Kämpfer eine Waffe, kommt sie in die Waffenkammer.
verdict-thumb-up = Daumen hoch
verdict-thumb-down = Daumen runter
verdict-not-due = Bei { $fighter } gibt es nichts zu entscheiden. Caesar entscheidet nur, wenn ein Kämpfer verliert und keine Punkte mehr hat.
verdict-given = Das ist schon entschieden. `/arena fighters` zeigt, wer noch wartet.

## Duels

duel = Duell
duels = Duelle
duel-tournament = Duellturnier
duel-matches = Duelle
duels-way-in = Kämpfe mit `/arena duel` gegen ein anderes Mitglied.
duels-lesson =
    Mit `/arena duel` forderst du den Kämpfer eines Mitglieds heraus, oder den Computer, wenn du niemanden angibst.
    Duelle sind ausgeglichen: Level zählen nicht, und jede Waffe hat Wucht { $power }. Nahkampf verstärkt den Hieb um { $percent } %, Fernkampf die Finte und Magie die Parade.
    Du nimmst zwei Talente mit, die du mit `/arena skills` wählst.
duel-stances = **Hieb** schlägt **Finte**, Finte schlägt **Parade**, Parade schlägt Hieb.
duel-rules = In jeder Runde wählt ihr beide geheim: { duel-stances } Die bessere Wahl macht doppelten Schaden, die schlechtere halben.
duel-gauntlet = { $host } will ein Duell.
duel-terms = { $limit ->
    [0] 📜 Es gibt kein Rundenlimit.
    [one] 📜 Nach { $limit } Runde endet es unentschieden.
   *[other] 📜 Nach { $limit } Runden endet es unentschieden.
}
duel-already = Du bist in diesem Kanal schon in einem Duell. `/arena board` zeigt es.

duel-strike = Hieb
duel-feint = Finte
duel-parry = Parade
duel-round-title = Duell · Runde { $round }
duel-opening = Die Gitter heben sich, und die Menge verstummt.
duel-is-even = Duelle sind ausgeglichen: Level zählen nicht, jede Waffe hat Wucht { $power }, und du nimmst deine zwei Talente aus `/arena skills` mit.
duel-prompt = Wähle geheim. { duel-stances }
duel-has-chosen = ✅ hat gewählt
duel-nameless = Namenloser Kämpfer
duel-trainer = Der Trainer
duel-in-round = **In Runde { $round }**
duel-blow = { $edge ->
    [better] { $fighter } wählt { $stance } und macht doppelten Schaden: **{ $dealt }**!
    [worse] { $fighter } wählt { $stance } und macht nur halben Schaden: **{ $dealt }**.
   *[even] { $fighter } wählt { $stance } und macht **{ $dealt }** Schaden.
}
duel-colour = *{ $clash ->
    [strike] { $wording ->
       *[0] { $loser } ist mitten im schönsten Kunststück, da haut { $winner } einfach zu.
        [1] { $loser } ruft: „Da, ein Elefant!“ { $winner } kennt schon Elefanten.
        [2] { $winner } hat von Beinarbeit noch nie gehört und ist damit klar im Vorteil.
        [3] { $loser } täuscht links an, täuscht rechts an und trifft { $winner } in der Mitte. Mit der Nase.
        [4] { $winner } hat nur ein Argument, aber es leuchtet { $loser } sofort ein.
    }
    [feint] { $wording ->
       *[0] { $loser } pariert wie im Lehrbuch. { $winner } steht auf einer anderen Seite.
        [1] { $winner } sagt: „Deine Sandale ist offen.“ { $loser } sieht nach.
        [2] { $loser } hält vorne alles dicht. { $winner } nimmt den Lieferanteneingang.
        [3] { $winner } niest. { $loser } wünscht Gesundheit und hat danach weniger davon.
        [4] { $loser } lugt über den Schild, wo { $winner } wohl bleibt. Ah, da.
    }
    [parry] { $wording ->
       *[0] { $loser } stürmt los, { $winner } hebt den Schild. Gong, Essen ist fertig.
        [1] { $winner } tritt zur Seite, und { $loser } zeigt es der Mauer so richtig.
        [2] { $loser } schickt einen gewaltigen Hieb. { $winner } verweigert die Annahme.
        [3] { $winner } steht nur da. Den Rest erledigt { $loser } selbst.
        [4] { $loser } meldet den Angriff ordnungsgemäß an. { $winner } lehnt ihn ab.
    }
   *[even] { $wording ->
       *[0] Zwei Helme, ein Gedanke.
        [1] Es sieht aus wie ein Streit mit dem Spiegel.
        [2] Das Publikum vermutet eine Generalprobe.
        [3] Beide haben dieselbe Idee und gleich darauf dieselbe Beule.
        [4] Es staubt gewaltig, und irgendwer sagt „Verzeihung“.
    }
}*
duel-resigned = 🏳️ { $quitter } gibt auf. 🏆 { $winner } gewinnt!
duel-forfeited = ⏰ { $quitter } hat drei Züge verpasst und verliert. 🏆 { $winner } gewinnt!
duel-both-forfeited = ⏰ { $quitters } haben beide drei Züge verpasst, deshalb endet es unentschieden.
duel-draw-stance = das ausgeloste Manöver ist { $stance }


duel-no-fighter = Du brauchst einen eigenen Kämpfer. Den ersten bekommst du mit `/fight`, und weitere kaufst du mit `/arena recruit`.
duel-which-fighter = Welcher deiner Kämpfer tritt an?
duel-pick-fighter = Wähle einen Kämpfer

## The playground's first screen

arena-try = 🏛️ Drei Kämpfer holen
arena-try-blurb = Starte dann mit /caesar fight einen Kampf.
