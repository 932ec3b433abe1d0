command-arena = Die Arena: Kampffiguren, Waffen und Duelle
command-arena-fighters = Die Figuren des Hauses hier und die Figuren aller Mitglieder auflisten
command-arena-armory = Die Waffen des Hauses hier und die von Mitgliedern geschmiedeten auflisten
command-arena-rules = Caesars Regeln anzeigen
command-arena-duel = Die Figur eines Mitglieds zu gleichen Bedingungen herausfordern, oder den Computer
    .fighter = Deine Figur; Standard: deine Hauptfigur
    .opponent = Die Figur, die du herausforderst; Standard: der Computer
    .stake = Münzen, die jede Seite in den Pott legt
command-arena-board = Dein Duell hier noch einmal anzeigen
command-arena-recruit = Eine eigene Figur für 250 Münzen anwerben: 10 x Stärke + Gesundheit ist höchstens 300
    .name = Bis zu 32 Zeichen
    .strength = Verstärkt jeden Treffer
    .health = Wie viel die Figur einstecken kann
command-arena-retire = Eine deiner Figuren in den Ruhestand schicken
    .fighter = Welche
command-arena-forge = Eine eigene Waffe schmieden, für 50 + 20 x Wucht² Münzen
    .name = Bis zu 32 Zeichen
    .kind = Nahkampf verstärkt den Hieb, Fernkampf die Finte und Magie die Parade
    .power = Verstärkt jeden Treffer
command-arena-arm = Einer Figur eine Waffe geben
    .weapon = Welche Waffe
    .fighter = Wer sie bekommt
command-arena-disarm = Die Waffe einer Figur in die Waffenkammer zurücklegen
    .fighter = Wessen Waffe
command-arena-destroy = Eine Waffe einschmelzen
    .weapon = Welche Waffe

command-caesar = Über die Arena dieses Kanals herrschen
command-caesar-fight = Einen Kampf ansetzen
    .first = Die eine Figur
    .second = Die andere
command-caesar-legion = Warrior, Ranger und Mage samt Waffen einberufen
command-caesar-recruit = Eine Figur für das Haus anwerben
    .name = { command-arena-recruit.name }
    .strength = { command-arena-recruit.strength }
    .health = { command-arena-recruit.health }
command-caesar-dismiss = Eine Figur entlassen
    .fighter = Welche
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
command-caesar-rules = Die Regeln ändern, die du angibst
    .reward = Was ein Sieg einbringt und eine Niederlage kostet
    .armed = False für Kämpfe mit bloßen Händen
    .rounds = Nach wie vielen ein Kampf unentschieden endet; 0 für kein Limit
command-caesar-verdict = Eine Figur mit leerer Börse begnadigen oder töten
    .fighter = Wer auf das Urteil wartet
    .verdict = Daumen hoch oder Daumen runter
command-caesar-copy = Figuren, Waffen und Regeln des Hauses in einen anderen Kanal kopieren
    .to = In welchen Kanal

arena = Arena
arena-short = Arena
arena-tagline = Duelliere dich mit einem anderen Mitglied oder dem Computer.
arena-lesson =
    Deine Figuren und Waffen gehören dir in jedem Kanal. Mit `/arena recruit` wirbst du für { $fighter } eine weitere Figur an: { $points } × Stärke + Gesundheit ≤ { $budget }. `/arena forge` schmiedet eine Waffe (Wucht 5 kostet { $weapon }), und `/arena arm` überreicht sie.

    In jedem Kanal gibt es außerdem die Figuren des Hauses, und die Spielleitung ist dort Caesar: `/caesar legion` füllt die Arena, `/caesar fight` setzt einen Kampf an und `/caesar show` einen, auf den alle wetten können.

    { arena-combat }
arena-combat =
    In Caesars Kämpfen ist ein Treffer Stärke + Wucht der Waffe (bloße Hände haben 1). Mit Vorteil zählt er doppelt:
    🗡️ Nahkampf schlägt Fernkampf
    🏹 Fernkampf schlägt Magie
    🔮 Magie schlägt Nahkampf
    👊 jede Waffe schlägt bloße Hände

    Nur die Figuren des Hauses haben Börsen. Wer verliert und dann eine leere Börse hat, wartet auf Caesars Urteil.
arena-way-in = Sie wertet die Figuren des Hauses. Die Spielleitung holt sie mit `/caesar legion`.
arena-score = { $wins ->
    [one] **{ $wins }** Sieg · Börse { $purse }
   *[other] **{ $wins }** Siege · Börse { $purse }
}
arena-reason-recruit = Figur angeworben
arena-reason-forge = Waffe geschmiedet
arena-reason-melt = Waffe eingeschmolzen
arena-reason-revival = Figur gerettet

## Lists

arena-button-fighters = Figuren
arena-button-armory = Waffenkammer
arena-button-rules = Regeln
arena-fighters-title = 🤺 Kampffiguren
arena-fighters-empty = Der Sand ist leer. Mit `/arena recruit` bekommst du eine eigene Figur, und Caesar kann die `/caesar legion` einberufen.
arena-armory-title = 🗡️ Die Waffenkammer
arena-armory-empty = Die Regale sind leer. Mit `/arena forge` schmiedest du eine eigene Waffe.
arena-owned-by = gehört { $owner }
arena-owned-by-house = gehört dem Haus

fighter-build = Stärke { $strength } · Gesundheit { $health }
fighter-purse = Börse { $purse }
fighter-unarmed = 👊 unbewaffnet
fighter-condemned = ⚖️ **wartet auf Caesars Urteil**
fighter-engaged = ⚔️ in einem Duell oder einer Show

weapon-kind = { $kind ->
   *[melee] Nahkampf
    [ranged] Fernkampf
    [magic] Magie
}
weapon-described = { $name } ({ $kind }, Wucht { $power })
weapon-listed = { $name } · { $kind } · Wucht { $power }
weapon-held = in der Hand von { $fighter }
weapon-on-rack = im Regal

arena-rules-title = 📜 Caesars Regeln
arena-rules-changed = 📜 Wie du befiehlst, Caesar
arena-decree =
    💰 Siegprämie **{ $reward }**: Wer gewinnt, bekommt sie, wer verliert, zahlt sie
    { $armed ->
       *[yes] ⚔️ Gekämpft wird **mit Waffen**
        [no] ⚔️ Gekämpft wird **ohne Waffen**
    }
    { $limit ->
        [0] ⏱️ Rundenlimit **keins**
       *[other] ⏱️ Rundenlimit **{ $limit }, dann unentschieden**
    }

## The herald

herald-title = 🏛️ Der Herold verkündet
herald-title-caesar = 🏛️ Es ist vollbracht, Caesar
herald-recruited = { $fighter } betritt unbewaffnet die Arena: Stärke { $strength }, Gesundheit { $health }.
herald-forged = Die Schmiede liefert **{ $weapon }**.
herald-paid = Du hast { $coins } bezahlt.
herald-refunded = Du bekommst dafür { $coins }.
herald-owner = Im Besitz von { $owner }.
herald-dismissed = { $fighter } verlässt die Arena für immer.
herald-armed = { $fighter } führt jetzt **{ $weapon }**.
herald-disarmed = { $fighter } ist unbewaffnet, und { $weapon } liegt wieder in der Waffenkammer.
herald-destroyed = { $weapon } wird eingeschmolzen.
herald-left-unarmed = { $fighter } steht nun ohne Waffe da.
herald-weapon-stays = { $weapon } bleibt in der Waffenkammer.
herald-weapon-returns = { $weapon } kommt zurück in die Waffenkammer.
herald-legion = Die Legion marschiert ein: { $names }.
herald-legion-present = Die Legion ist schon da, bis zur letzten Klinge.

herald-next-equip = { $forge } schmiedet eine Waffe, und { $arm } überreicht sie.
herald-next-arm = { $arm } drückt einer Figur eine Waffe in die Hand.
herald-next-recruit = { $recruit } füllt die Lücke.
herald-next-forge = { $forge } schmiedet eine neue.
herald-next-fight = `/caesar fight` eröffnet die Spiele.
herald-next-duel = Mit `/arena duel` suchst du Streit.
herald-next-legion = Probier `/caesar fight first:Warrior second:Ranger`.

removal-question-title = 🏛️ Bist du sicher, Caesar?
removal-question = { $name } gehört { $owner } und wäre für immer aus allen Kanälen verschwunden. Das Mitglied behält Level und Sterne und bekommt nichts erstattet.
copy-question-title = 🏛️ Die Arena dort ersetzen?
copy-question = { $channel } hat eine eigene Arena, Caesar. Die Kopie ersetzt dort Figuren, Waffen und Regeln des Hauses. Mitglieder behalten, was ihnen gehört.
copy-done-title = 🏛️ Das Reich wächst, Caesar
copy-done = Deine Regeln, { $fighters ->
    [one] { $fighters } Figur
   *[other] { $fighters } Figuren
} und { $weapons ->
    [one] { $weapons } Waffe
   *[other] { $weapons } Waffen
} gibt es jetzt auch in { $channel }. Von nun an gehen sie eigene Wege.
copy-losses = Das Haus verliert dort: { $names }.
copy-brings-nothing = In dieser Arena hat das Haus weder Figuren noch Waffen, also rückt nichts nach.
copy-onto-itself = Das ist genau diese Arena: Ein Thread nutzt die seines Kanals. Wähle einen anderen Kanal.

## Refusals

fighter-not-found = { $case ->
    [several] { $typed } passt zu mehreren Figuren: { $names }. Gib den Namen genau ein.
    [near] Hier gibt es keine Figur namens { $typed }. Am ähnlichsten: { $names }.
   *[none] Hier gibt es keine Figur namens { $typed }. Wirb zuerst eine an.
}
weapon-not-found = { $case ->
    [several] { $typed } passt zu mehreren Waffen: { $names }. Gib den Namen genau ein.
    [near] Hier gibt es keine Waffe namens { $typed }. Am ähnlichsten: { $names }.
   *[none] Hier gibt es keine Waffe namens { $typed }. Schmiede zuerst eine.
}
weapon-gone = Diese Waffe gibt es nicht mehr. `/fight` zeigt unter „Ausrüstung“, welche du noch hast.
arena-other-owner = Diese Waffe und diese Figur gehören nicht zusammen. Eine Figur kann eine Waffe nur führen, wenn beide demselben Mitglied oder beide dem Haus gehören.
arena-not-the-houses = { $fighter } gehört einem Mitglied, und hierfür braucht es eine Figur des Hauses. `/caesar legion` bringt drei.
fighter-gone = Diese Figur hat die Arena verlassen. `/arena fighters` zeigt, wer da ist.
fighter-name-taken = Es gibt schon eine Figur namens { $name }. Wähle einen anderen Namen.
weapon-name-taken = Es gibt schon eine Waffe namens { $name }. Wähle einen anderen Namen.
arena-full-of-fighters = Eine Arena fasst höchstens { $most } Figuren. Caesar muss erst Platz schaffen.
arena-full-of-weapons = Eine Arena fasst höchstens { $most } Waffen. Caesar muss erst Platz schaffen.
fighter-owns-too-many = Ein Mitglied kann höchstens { $most } Figuren haben. Verabschiede erst eine mit `/arena retire`.
weapon-owns-too-many = Ein Mitglied kann höchstens { $most } geschmiedete Waffen haben. Schmilz erst eine mit `/arena destroy` ein.
arena-not-yours = { $name } gehört dir nicht. Wähle etwas Eigenes oder besorg es dir mit `/arena recruit` oder `forge`.
fighter-over-budget = Diese Werte kosten { $cost } Punkte, das Budget liegt bei { $budget }: { $points } × Stärke + Gesundheit. Probier Stärke 10 und Gesundheit 200.
fighter-is-engaged = { $fighter } steckt in einer Herausforderung, einem Duell, einem Turnier oder einer Show. Versuch es danach noch einmal.
fighter-is-condemned = { $fighter } wartet auf Caesars Urteil. Die Spielleitung fällt es mit `/caesar verdict`; nach einem Tag folgt die Begnadigung von selbst.
fighter-is-unarmed = { $fighter } ist schon unbewaffnet.
fighter-against-itself = Eine Figur kann nicht gegen sich selbst kämpfen. Wähle zwei verschiedene.

## A fight

fight-title = ⚔️ Die Kampfgeweihten grüßen dich, Caesar
fight-bare-hands = 👊 bloße Hände
fight-a-weapon = eine Waffe
fight-advantage = **Vorteil ×2**
fight-round = **Runde { $round }** · { $first } teilt { $dealt } aus, { $second } teilt { $taken } aus
fight-health = Gesundheit übrig: { $first } { $left }, { $second } { $right }
fight-rounds-skipped = *… { $rounds ->
    [one] noch { $rounds } Runde
   *[other] noch { $rounds } Runden
} geht das so …*
fight-won = 🏆 { $winner } gewinnt in Runde { $round }!
fight-both-stand = 🤝 Unentschieden: Nach Runde { $round } stehen beide noch. Die Börsen bleiben, wie sie sind.
fight-both-fall = 🤝 Unentschieden: In Runde { $round } gehen beide zu Boden. Die Börsen bleiben, wie sie sind.
fight-purses = 💰 Die Siegprämie beträgt { $reward }. Börsen: { $winner } **{ $won }**, { $loser } **{ $lost }**.
fight-at-mercy = ⚖️ Verloren und die Börse leer: Jetzt hilft nur noch Caesars Gnade.
fight-plea = ⚖️ { $fighter } liegt mit leerer Börse im Sand und wartet auf dein Urteil, Caesar.

fight-alt = { $first } gegen { $second }, mit Waffen und Gesundheit. { $caption }.
fight-caption-round = Runde { $round }
fight-caption-victory = Sieg in Runde { $round }
fight-caption-forfeit = Kampfloser Sieg
fight-caption-draw = Unentschieden
fight-picture-versus = VS

## Caesar's verdict

verdict-spare = Begnadigen
verdict-kill = Töten
verdict-spared = Caesar lässt Gnade walten. { $fighter } darf wieder kämpfen.
verdict-killed = Caesar senkt den Daumen. { $fighter } stirbt, und was an Waffen bleibt, kommt in die Waffenkammer.
verdict-thumb-up = Daumen hoch
verdict-thumb-down = Daumen runter
verdict-not-due = { $fighter } wartet auf kein Urteil. Das steht nur an, wenn die Börse nach einer Niederlage leer ist.
verdict-given = Dieses Urteil ist schon gefällt. `/arena fighters` zeigt, wer noch auf eins wartet.

## Duels

duel = Duell
duels = Duelle
duel-tournament = Duellturnier
duel-matches = Duelle
duels-way-in = Kämpfe mit `/arena duel` gegen ein anderes Mitglied.
duels-lesson =
    Mit `/arena duel` forderst du die Figur eines Mitglieds heraus, oder den Computer, wenn du niemanden angibst.
    Duelle sind ausgeglichen: Level zählen nicht, und jede Waffe hat Wucht { $power }. Nahkampf verstärkt den Hieb um { $percent } %, Fernkampf die Finte und Magie die Parade.
    Du nimmst zwei Talente mit, die du mit `/arena skills` wählst.
duel-stances = **Hieb** schlägt **Finte**, Finte schlägt **Parade**, Parade schlägt Hieb.
duel-rules = In jeder Runde wählt ihr beide verdeckt: { duel-stances } Die bessere Wahl macht doppelten Schaden, die schlechtere halben.
duel-gauntlet = { $host } wirft den Fehdehandschuh.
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
duel-prompt = Wähle verdeckt. { duel-stances }
duel-has-chosen = ✅ hat gewählt
duel-nameless = Namenlose Figur
duel-trainer = Die Trainingsfigur
duel-in-round = **In Runde { $round }**
duel-blow = { $edge ->
    [better] { $fighter } wählt { $stance } und teilt **{ $dealt }** aus, ein Doppeltreffer!
    [worse] { $fighter } wählt { $stance } und teilt **{ $dealt }** aus, nur die Hälfte.
   *[even] { $fighter } wählt { $stance } und teilt **{ $dealt }** aus.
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
duel-forfeited = ⏰ { $quitter } verliert nach drei verpassten Zügen. 🏆 { $winner } gewinnt!
duel-both-forfeited = ⏰ { $quitters } haben beide zu viele Züge verpasst: unentschieden.
duel-draw-stance = das ausgeloste Manöver ist { $stance }


duel-no-fighter = Du brauchst eine eigene Figur. Die erste bekommst du mit `/fight`, und weitere kaufst du mit `/arena recruit`.
duel-which-fighter = Welche deiner Figuren tritt an?
duel-pick-fighter = Wähle eine Figur

## The playground's first screen

arena-try = 🏛️ Die Legion einberufen
arena-try-blurb = Setz dann mit /caesar fight einen Kampf an.
