## The beast

command-beast = Die Bestie der Woche anzeigen, gegen die der ganze Server gemeinsam kämpft
command-caesar-beast = Den Kanal für die Bestie der Woche wählen oder eine Belohnung für den Sieg über sie festlegen
    .channel = Der Kanal, der die Gesundheit der Bestie und den Sieg über sie zeigt
    .reward = Wird beim nächsten Sieg über eine Bestie einmal unter allen verlost, die mitgejagt haben
    .coins = Gehen beim nächsten Sieg über eine Bestie einmal per Los an eine Person, die mitgejagt hat
    .clear = True entfernt den Kanal und die Belohnung

beast = Bestie
beast-button = Bestie
beast-lesson =
    Jede Woche kämpft der ganze Server gegen eine Bestie. `/beast` zeigt sie.
    Du bekommst einen Angriff pro Tag und kannst bis zum Ende der Woche drei ansparen. Ein Angriff dauert bis zu { $rounds } Runden, und sein Schaden bleibt. Level zählen nicht, also können alle helfen.
    Wird die Bestie besiegt, bekommen alle Münzen, die sie getroffen haben. Dabei zählt vor allem die Zahl der Angriffe. Steht sie am Montag noch, entkommt sie, und es gibt nur ein Drittel.
beast-rules = Du bekommst pro Tag einen Angriff, der bis zu { $rounds } Runden dauert. Wer die Bestie trifft, bekommt Münzen, sobald sie besiegt ist.
beast-reason = Bestie gejagt
beast-way-in = Greif sie mit `/beast` an.
beast-score = { $damage } Schaden
beast-alt = { $beast }, mit { $left } von { $health } Gesundheit.
beast-picture-state = { $stage ->
   *[fallen] Besiegt!
    [escaped] Entkommen!
}
beast-try = 🐲 Die Bestie jagen
beast-try-blurb = Der ganze Server kämpft eine Woche lang gegen sie.

beast-escapes = ⏳ Die Bestie entkommt { $when }.
beast-grows = 📈 Mit jedem Mitglied, das neu zur Jagd dazukommt, erhält diese Bestie mehr Gesundheit.
beast-prize = 🎁 Wird die Bestie besiegt, gewinnt ein Mitglied, das mitgejagt hat, diese Belohnung: { $reward }.
beast-fallen = { $beast }: besiegt!
beast-escaped = { $beast }: entkommen
beast-last-blow = 💥 Der letzte Treffer: { $member }
beast-prize-won = 🎁 { $member } gewinnt die Belohnung: { $reward }!
beast-fallen-pay = Alle, die die Bestie getroffen haben, bekommen ihren Anteil.
beast-escaped-pay = Alle, die die Bestie getroffen haben, bekommen ein Drittel ihres Anteils.
beast-next = Die nächste Bestie kommt { $when }.
beast-button-attack = Angreifen
beast-button-celebrate = Feiern
beast-celebration = 🎉 { $wording ->
   *[0] Du erzählst noch einmal von der Jagd. Die Bestie wird jedes Mal größer.
    [1] Du stehst Modell für eine Statue, einen Fuß auf der Bestie. Es wird für euch beide ein langer Nachmittag.
    [2] Du tanzt auf dem Tisch, bis der Wirt ihn zurückhaben möchte.
    [3] Du kaufst dir die Bestie in klein und aus Holz und besiegst die gleich auch noch.
}

beast-attacks = 🎯 Angriffe übrig: **{ $count }**
beast-no-attacks = 🎯 Du hast keinen Angriff mehr. Den nächsten gibt es { $when }.
beast-attack-waits = ⏸️ Dein Angriff auf die Bestie läuft noch.
beast-tally = Du jagst als Nr. { $number } mit. Angriffe: **{ $attacks }** · Schaden: **{ $damage }**
beast-share = { $coin } Dein Anteil beträgt **{ $coins }**.
beast-paid-last-week = { $coin } Die Bestie der letzten Woche hat dir { $coins } eingebracht.

beast-round = { $beast } · Runde { $round }/{ $rounds }
beast-down = { $is_own_blow ->
    [yes] 💥 **Du hast den letzten Treffer gelandet!**
   *[no] 🎉 Die Bestie ist besiegt!
}
beast-rest-counts = Der Rest deines Angriffs zählt trotzdem.
beast-knocked-out = Du gehst k. o., aber der Schaden, den du ausgeteilt hast, bleibt.
beast-result = ⚔️ Dein Angriff macht { $damage } Schaden

beast-reward = Die Belohnung für die Bestie
beast-draw = das gezogene Mitglied steht an Stelle { $nth } von { $hunters } in der verbliebenen Liste
beast-hunters-in-file = Die Datei nennt die Nummern aller, die mitgejagt haben und gewinnen konnten. Wird ein gesperrtes Mitglied gezogen, wird es aus der Liste gestrichen, und es wird erneut gezogen.

beast-settings-title = 📜 Die Bestie auf diesem Server
beast-posted-in = 📣 Die Gesundheit der Bestie und der Sieg über sie werden in { $channel } angezeigt.
beast-not-posted = 📣 Die Bestie wird in keinem Kanal angekündigt. Mitglieder sehen sie mit `/beast` und `/fight`.
beast-no-prize = 🎁 Für den Sieg über sie ist keine Belohnung festgelegt.
beast-settings-advice = `/caesar beast clear:true` entfernt den Kanal und die Belohnung. `/caesar career` legt das Preisgeld fest.
beast-channel-closed = Der Bot kann in { $channel } nicht schreiben. Gib ihm dort „Kanal ansehen“, „Nachrichten senden“ und „Links einbetten“ oder wähle einen anderen Kanal.

## The beasts

beast-name = { $beast ->
   *[bully] Der Oberrüpel
    [hydra] Die Hydra
    [minotaur] Der Minotaurus
    [kraken] Der Krake
    [goose] Die Ganz Große Gans
    [cyclops] Der Zyklop
    [sphinx] Die Sphinx
    [cerberus] Zerberus
}
beast-story = { $beast ->
   *[bully] { $stage ->
       *[alive] Der Oberrüpel hat alle Bonbons aufgegessen und nun das Kolosseum entdeckt. Er hält es für eine Torte.
        [fallen] Der Oberrüpel bricht in Tränen aus und gibt alles zurück. Manches ist leicht angekaut.
        [escaped] Der Oberrüpel wird zum Abendbrot gerufen. Die Ostmauer nimmt er mit, für später.
    }
    [hydra] { $stage ->
       *[alive] Die Hydra hat neun Köpfe, und die halten gerade Hauptversammlung. Fünf haben dafür gestimmt, die Stadt zu fressen.
        [fallen] Die Köpfe geben sich gegenseitig die Schuld, verknoten sich dabei und kullern ins Meer.
        [escaped] Die Hydra vertagt sich. Sie kommt wieder, sobald es einen Termin gibt, an dem alle können.
    }
    [minotaur] { $stage ->
       *[alive] Der Minotaurus hat endlich aus seinem Labyrinth gefunden. Jetzt irrt er über den Markt, denn nach dem Weg fragt er grundsätzlich nicht.
        [fallen] Der Minotaurus setzt sich hin und nimmt einen Stadtplan an. Er frisst ihn, aber es ist ein Anfang.
        [escaped] Der Minotaurus biegt dreimal links ab und wird nie wieder gesehen. Der Porzellanladen atmet auf. Ihm reicht schon der Elefant.
    }
    [kraken] { $stage ->
       *[alive] Der Krake ist den Fluss heraufgekommen und steckt im Stadtbad fest. Auf jeder Liege liegt schon ein Handtuch von ihm.
        [fallen] Der Krake lässt alles los, einen Arm nach dem anderen. Der letzte hatte den Stöpsel.
        [escaped] Der Krake zwängt sich durch den Abfluss, in den besten Sandalen des Bürgermeisters. In allen vier Paaren.
    }
    [goose] { $stage ->
       *[alive] Es ist nur eine Gans. Sie ist so hoch wie ein Tempel, und sie hat dein Pausenbrot gesehen.
        [fallen] Die Ganz Große Gans schnattert ganz kleinlaut und legt zur Entschuldigung ein Ei. Davon wird die Stadt ein Jahr lang satt.
        [escaped] Die Ganz Große Gans fliegt nach Süden. Wer unter ihrer Route wohnt, wird gebeten, Fenster und Türen geschlossen zu halten.
    }
    [cyclops] { $stage ->
       *[alive] Der Zyklop hat seine einzige Kontaktlinse verloren. Er tastet danach, meistens auf Häusern.
        [fallen] Der Zyklop fällt der Länge nach auf die Nase, und da liegt ja die Linse. Er dankt allen, und das mit den Häusern tut ihm leid.
        [escaped] Der Zyklop entschuldigt sich bei einem Baum, schüttelt einem Turm die Hand und trottet in die Berge davon.
    }
    [sphinx] { $stage ->
       *[alive] Die Sphinx liegt quer über der Hauptstraße. Vorbei darf nur, wer ihr Rätsel löst, und das hat sie vergessen.
        [fallen] „Ein Handtuch!“, ruft die Sphinx im Fallen. „Die Antwort war ein Handtuch!“ Von der Frage fehlt weiterhin jede Spur.
        [escaped] Der Sphinx fällt ein, dass sie noch etwas im Ofen hat. Seit viertausend Jahren.
    }
    [cerberus] { $stage ->
       *[alive] Der Hund der Unterwelt ist ausgebüxt. Er hat drei Köpfe und einen Ball. Keine Angst, der will nur spielen. Mit dir.
        [fallen] Zerberus rollt sich müde und glücklich auf den Rücken. Zum Bauchkraulen braucht es zweihundert Leute.
        [escaped] Tief unten raschelt jemand mit der Leckerlitüte. Zerberus ist weg, und der Brunnen auch.
    }
}
