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
   *[crusher] Gewinnt dein Hieb, teilst du { $percent } % mehr aus.
    [trickster] Gewinnt deine Finte, teilst du { $percent } % mehr aus.
    [riposte] Gewinnt deine Parade, teilst du { $percent } % mehr aus.
    [thick-skin] Verliert dein Hieb, nimmst du { $percent } % weniger Schaden.
    [light-feet] Verliert deine Finte, nimmst du { $percent } % weniger Schaden.
    [iron-guard] Verliert deine Parade, nimmst du { $percent } % weniger Schaden.
    [shove] Bei Gleichstand teilst du { $percent } % mehr aus.
    [stonewall] Bei Gleichstand nimmst du { $percent } % weniger Schaden.
    [momentum] Gewinnst du zweimal in Folge, teilst du { $percent } % mehr aus.
    [payback] Gewinnst du direkt nach einer verlorenen Runde, teilst du { $percent } % mehr aus.
    [wary] Verlierst du zweimal in Folge, nimmst du { $percent } % weniger Schaden.
    [tiebreaker] In der Runde nach einem Gleichstand teilst du { $percent } % mehr aus.
    [dancer] Wechselst du das Manöver und gewinnst, teilst du { $percent } % mehr aus.
    [fast-start] In Runde 1 teilst du { $percent } % mehr aus.
    [warm-up] In Runde 1 und 2 nimmst du { $percent } % weniger Schaden.
    [stamina] Ab Runde 5 teilst du { $percent } % mehr aus.
    [cornered] Bist du unter halber Gesundheit, teilst du { $percent } % mehr aus.
    [finisher] Ist dein Gegenüber unter halber Gesundheit, teilst du { $percent } % mehr aus.
    [spite] In einer Runde, die du verlierst, teilst du { $percent } % mehr aus.
    [second-wind] Gewinnt deine Parade, heilt sie dich um { $percent } % ihres Schadens.
    [applause] Gewinnt deine Finte, heilt sie dich um { $percent } % ihres Schadens.
    [seen-it] Wiederholt dein Gegenüber ein Manöver, nimmst du { $percent } % weniger Schaden.
    [underdog] Solange dein Gesundheitsbalken der kürzere ist, nimmst du { $percent } % weniger Schaden.
    [untouchable] In einer Runde, die du gewinnst, nimmst du { $percent } % weniger Schaden.
}
skills-do-not-add-up = Talente addieren sich nicht. In jeder Runde zählen nur dein bester Angriff, deine beste Abwehr und deine beste Heilung.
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
