## Skills, and the weapons that can be found

skill-name = { $skill ->
   *[crusher] Brecheisen
    [trickster] Schlitzohr
    [riposte] Riposte
    [thick-skin] Dickes Fell
    [light-feet] Flinke Füße
    [iron-guard] Eiserne Deckung
    [shove] Schubs
    [stonewall] Bollwerk
    [momentum] Schwung
    [payback] Retourkutsche
    [wary] Vorsicht
    [tiebreaker] Nachschlag
    [dancer] Tanzschritt
    [fast-start] Blitzstart
    [warm-up] Aufwärmen
    [stamina] Ausdauer
    [cornered] Letzte Reserve
    [finisher] Gnadenstoß
    [spite] Trotz
    [second-wind] Zweite Luft
    [applause] Applaus
    [seen-it] Kenn ich schon
    [underdog] Underdog
    [untouchable] Unantastbar
}
skill-effect = { $skill ->
   *[crusher] Gewinnt dein Hieb, machst du { $percent } % mehr Schaden.
    [trickster] Gewinnt deine Finte, machst du { $percent } % mehr Schaden.
    [riposte] Gewinnt deine Parade, machst du { $percent } % mehr Schaden.
    [thick-skin] Verliert dein Hieb, nimmst du { $percent } % weniger Schaden.
    [light-feet] Verliert deine Finte, nimmst du { $percent } % weniger Schaden.
    [iron-guard] Verliert deine Parade, nimmst du { $percent } % weniger Schaden.
    [shove] Bei Gleichstand machst du { $percent } % mehr Schaden.
    [stonewall] Bei Gleichstand nimmst du { $percent } % weniger Schaden.
    [momentum] Gewinnst du zweimal in Folge, machst du { $percent } % mehr Schaden.
    [payback] Gewinnst du direkt nach einer verlorenen Runde, machst du { $percent } % mehr Schaden.
    [wary] Verlierst du zweimal in Folge, nimmst du { $percent } % weniger Schaden.
    [tiebreaker] In der Runde nach einem Gleichstand machst du { $percent } % mehr Schaden.
    [dancer] Wechselst du das Manöver und gewinnst, machst du { $percent } % mehr Schaden.
    [fast-start] In Runde 1 machst du { $percent } % mehr Schaden.
    [warm-up] In Runde 1 und 2 nimmst du { $percent } % weniger Schaden.
    [stamina] Ab Runde 5 machst du { $percent } % mehr Schaden.
    [cornered] Bist du unter halber Gesundheit, machst du { $percent } % mehr Schaden.
    [finisher] Ist dein Gegenüber unter halber Gesundheit, machst du { $percent } % mehr Schaden.
    [spite] In einer Runde, die du verlierst, machst du { $percent } % mehr Schaden.
    [second-wind] Gewinnt deine Parade, heilt sie dich um { $percent } % ihres Schadens.
    [applause] Gewinnt deine Finte, heilt sie dich um { $percent } % ihres Schadens.
    [seen-it] Wiederholt dein Gegenüber ein Manöver, nimmst du { $percent } % weniger Schaden.
    [underdog] Solange dein Gesundheitsbalken der kürzere ist, nimmst du { $percent } % weniger Schaden.
    [untouchable] In einer Runde, die du gewinnst, nimmst du { $percent } % weniger Schaden.
}
skills-do-not-add-up = Talente werden nicht zusammengezählt. In jeder Runde zählen nur dein bester Angriff, dein bester Schutz und deine beste Heilung.
skills-replace = Wähle ein Talent als Ersatz für „{ $skill }“

command-arena-skills = Die zwei Talente wählen, die du in Duelle mitnimmst
duel-skills-title = ✨ Deine Duelltalente
duel-skills-intro = In jeden Kampf gegen ein anderes Mitglied nimmst du zwei Talente mit. Du kannst aus allen wählen, und der Wechsel ist kostenlos.

weapon-bonus = { $stance } macht { $percent } % mehr Schaden
find-name = { $find ->
   *[practice-sword] Übungsschwert
    [frying-pan] Bratpfanne
    [broom] Kratzbürste
    [ham] Schinken am Stück
    [sling] Hirtenschleuder
    [sandal] Mamas Sandale
    [fishing-rod] Angelrute
    [olives] Tüte Oliven
    [candle] Geburtstagskerze
    [wishbone] Wünschelrute
    [bell] Essensglocke
    [quill] Spitze Feder
    [trident] Neptuns Kuchengabel
    [axe] Axt im Walde
    [hammer] Richterhammer
    [hunting-bow] Dianas Zweitbogen
    [net] Verheddertes Netz
    [discus] Olympia-Essteller
    [hourglass] Trödelsanduhr
    [scroll] Endlosschriftrolle
    [amphora] Krug ohne Boden
    [chain] Leine des Zerberus
    [tusk] Hauer des Riesenebers
    [claw] Königskrabbenschere
    [beehive] Bienenstock mit Inhalt
    [boomerang] Treues Stöckchen
    [scorpion] Taschenskorpion
    [mirror] Medusas Spiegel
    [snake-staff] Warteschlange vom Arzt
    [mask] Maske der zwei Launen
    [column] Tragende Säule
    [toothpick] Zahnstocher des Herkules
    [thunderbolt] Jupiters Leihblitz
    [love-bow] Amors Bogen
    [moon] Scheibchen Mond
    [volcano] Mini-Vesuv
}
rarity = { $rarity ->
   *[common] ⚪ Gewöhnlich
    [rare] 🔵 Selten
    [epic] 🟣 Episch
    [legendary] 🟡 Legendär
}
