## The road's cities and opponents

city-name = { $city ->
   *[ostia] Ostia
    [pompeii] Pompeji
    [syracuse] Syrakus
    [carthage] Karthago
    [alexandria] Alexandria
    [rome] Rom
}
city-scene = { $city ->
   *[ostia] Der Hafen von Rom riecht nach Fisch und Neuanfang. Die Arena ist die Lücke zwischen zwei Karren.
    [pompeii] Ein sonniges Städtchen mit glänzender Zukunft. Der Berg dahinter hat sicher nichts zu bedeuten.
    [syracuse] Hier sind alle Genies und sagen es dir auch.
    [carthage] In dieser Stadt bekommst du alles, nur nicht den Elefanten, den du bestellt hast.
    [alexandria] Hier lagert das ganze Wissen der Welt. Bitte Füße abtreten.
    [rome] Alle Wege führen hierher, daher der Stau. Fünfzigtausend Leute wollen dich sehen.
}

opponent-name = { $who ->
   *[bubo] Bubo
    [livia] Livia
    [pip] Pip
    [tullius] Tullius
    [marina] Marina
    [crusta] Crusta
    [felix] Felix
    [cassia] Cassia
    [scribo] Scribo
    [vulcana] Vulcana
    [eureka] Heureka
    [thespis] Thespis
    [nonna] Nonna
    [zeno] Zenon
    [talos] Talos
    [hanno] Hanno
    [purpura] Purpura
    [stranger] Der Fremde
    [salina] Salina
    [barca] Barkas
    [tacita] Tacita
    [lumen] Lumen
    [amen] Amen
    [cat] Die Katze
    [cleo] Kleo
    [longus] Longus
    [flamma] Flamma
    [androcla] Androkla
    [rastrus] Rastrus
    [invicta] Invicta
}
opponent-title = { $who ->
   *[bubo] Bubo der Träger
    [livia] Livia die Fischfrau
    [pip] Pip der Möwenbändiger
    [tullius] Tullius vom Zoll
    [marina] Kapitänin Marina
    [crusta] Crusta die Bäckerin
    [felix] Felix der Makler
    [cassia] Cassia die Seherin
    [scribo] Scribo der Wandkritzler
    [vulcana] Vulcana die Schmiedin
    [eureka] Heureka die Erfinderin
    [thespis] Thespis der Schauspieler
    [nonna] Nonna
    [zeno] Zenon der Denker
    [talos] Talos der Automat
    [hanno] Hanno der Elefantenreiter
    [purpura] Purpura die Färberin
    [stranger] Der große Fremde
    [salina] Salina die Salzhändlerin
    [barca] General Barkas
    [tacita] Tacita die Bibliothekarin
    [lumen] Lumen vom Leuchtturm
    [amen] Amen die Mumie
    [cat] Die Tempelkatze
    [cleo] Kleo die Zweitbesetzung
    [longus] Senator Longus
    [flamma] Flamma die Feuerhüterin
    [androcla] Androkla die Löwenzahnärztin
    [rastrus] Rastrus der Platzwart
    [invicta] Invicta die Unbesiegte
}
opponent-weapon = { $who ->
   *[bubo] Fremde Truhe
    [livia] Dienstags-Thunfisch
    [pip] Möwe namens Nero
    [tullius] Der große Stempel
    [marina] Schiffsanker
    [crusta] Brot vom Vorjahr
    [felix] Knebelvertrag
    [cassia] Kristallkugel
    [scribo] Nasser Pinsel
    [vulcana] Schmiedehammer
    [eureka] Seifenkatapult
    [thespis] Gummidolch
    [nonna] Kochlöffel
    [zeno] Schlagendes Argument
    [talos] Bronzefaust
    [hanno] Sack Erdnüsse
    [purpura] Tropfende Kelle
    [stranger] Verdächtiger Ärmel
    [salina] Salzstreuer
    [barca] Gerollte Landkarte
    [tacita] Band zwölf
    [lumen] Polierter Spiegel
    [amen] Loser Verband
    [cat] Eine Pfote
    [cleo] Bühnenschlange
    [longus] Einleitende Worte
    [flamma] Ewige Kerze
    [androcla] Große Zange
    [rastrus] Die Harke
    [invicta] Championschwert
}
opponent-taunt = { $who ->
   *[bubo] „Nichts für ungut. Das meiste war die Truhe.“
    [livia] „Komm morgen wieder. Dann haut der Fisch dich erst recht um.“
    [pip] „Brave Möwe! Und jetzt gib unserem netten Besuch das Mittagessen zurück.“
    [tullius] „Ihre Niederlage ist genehmigt. Nächste Nummer, bitte.“
    [marina] „Ha! Und jetzt halt bitte still. Du schlägst Wellen.“
    [crusta] „Du kriegst noch nicht viel gebacken, Schätzchen.“
    [felix] „Während Sie da lagen, haben Sie eine Villa gekauft.“
    [cassia] „Ich hab's dir ja gesagt.“
    [scribo] „Stillhalten. Ich schreibe gerade ‚Scribo hat gewonnen‘ auf dich.“
    [vulcana] „Hm. Verbiegt zu leicht. Komm wieder, wenn du abgekühlt bist.“
    [eureka] „Es funktioniert! Warum bloß?“
    [thespis] „Nein, nein! Du musst mit mehr Gefühl umfallen.“
    [nonna] „Siehst du? Zu dünn. Setz dich hin und iss.“
    [zeno] „Theoretisch hat das nicht wehgetan.“
    [talos] „DANKE FÜR IHREN BESUCH. BITTE ENTNEHMEN SIE IHRE ZÄHNE.“
    [hanno] „Und das war noch ohne Elefant.“
    [purpura] „Der blaue Fleck hat einen herrlichen Ton. Darf ich den nachmischen?“
    [stranger] „Gack“, sagt der Fremde mit ganz normaler Menschenstimme.
    [salina] „Noch etwas Salz in die Wunde?“
    [barca] „Ich kam von hinten. Das hat den ganzen Dienstag gedauert.“
    [tacita] „Pssst.“
    [lumen] „Verzeihung, blendet das?“
    [amen] „Nur noch fünf Jahrhunderte. Dann stehe ich auf.“
    [cat] Die Katze sieht dich an und schiebt ganz langsam deinen Helm vom Tisch.
    [cleo] „Wir sind entzückt. War das richtig? Sagt sie das so?“
    [longus] „Womit ich zu meinem zweiten Punkt komme.“
    [flamma] „Mach beim Rausgehen die Tür zu, es zieht.“
    [androcla] „Das kann jetzt ein bisschen drücken. Einmal ausspülen, bitte.“
    [rastrus] „Du hast eine Delle gemacht. Lieg bitte woanders.“
    [invicta] „O nein. Nicht schon wieder. Ich dachte wirklich, du schaffst es.“
}

opponent-story = { $who ->
   *[bubo] { $stars ->
       *[0] Bubo trägt seit elf Jahren dieselbe Truhe durch den Hafen. Niemand hat sie abgeholt.
        [1] Bubo setzt sich auf die Truhe. Er sagt, er habe sie seit dem Frühling nicht mehr abgestellt.
        [2] Du fragst, was drin ist. Bubo ist entsetzt. Ein Träger guckt nicht.
        [3] Die Truhe rasselt, als sie hinfällt. Ihr tut beide so, als hättet ihr nichts gehört.
        [4] Unter dem Dreck klebt ein Etikett. Darauf steht „Rom“, und daneben ist ein Kohlkopf gemalt.
        [5] Bubo gibt zu, dass er den Hafen noch nie verlassen hat. Er weiß nicht genau, wo es nach Rom geht.
        [6] Bubo kauft eine Karte und ein zweites Paar Sandalen. „Wir sehen uns dort“, sagt er und geht in die falsche Richtung.
    }
    [livia] { $stars ->
       *[0] Livia sagt, ihr Fisch sei frisch. Wer schnuppert, kriegt Ärger.
        [1] „Als wir angefangen haben, war er noch frisch“, sagt Livia.
        [2] Sie setzt den Thunfisch im Preis herab. Er ist jetzt sehr zart.
        [3] Die Hafenkatzen kommen neuerdings zu euren Kämpfen. Sie sind für den Fisch.
        [4] Livia verrät dir ein Geheimnis. Sie mag keinen Fisch. Mochte sie noch nie.
        [5] Sie zeigt dir einen selbst gebackenen Honigkuchen. Er schmeckt nur ganz leicht nach Thunfisch.
        [6] Livia eröffnet einen Kuchenstand. Sie sagt, ihr Kuchen sei frisch, und behält deine Nase im Auge.
    }
    [pip] { $stars ->
       *[0] Pip hat vierzig Möwen darauf abgerichtet, auf Befehl anzugreifen. Die Möwen wissen nichts davon.
        [1] Pip ruft „Attacke!“ Eine Möwe klaut seinen Hut.
        [2] Pip ruft „Zurück!“ Die Möwen klauen den anderen Hut.
        [3] Wie sich zeigt, haben die Möwen Pip abgerichtet. Er bringt mittags Brot und war noch nie zu spät.
        [4] Pip streikt. Die Möwen stehen vor seinem Haus und gucken.
        [5] Nach zähen Verhandlungen sagen die Möwen zu, einen Befehl pro Woche zu befolgen.
        [6] Pip löst den Befehl der Woche ein. Vierzig Möwen verbeugen sich vor dir und nehmen dann dein Fischbrötchen.
    }
    [tullius] { $stars ->
       *[0] Tullius fragt, ob du etwas anzumelden hast. Du meldest einen Kampf an. Dafür gibt es ein Formular.
        [1] Dein Sieg ist ungültig, weil du ihn in der falschen Farbe ausgefüllt hast.
        [2] Tullius verzollt seine eigenen Beulen. Es handelt sich um Importware.
        [3] Er stellt fest, dass er ohne Genehmigung verloren hat, und verhängt ein Bußgeld gegen sich.
        [4] Er kann das Bußgeld nicht zahlen, weil das Amt geschlossen ist. Er ist das Amt.
        [5] Tullius gehen die Formulare aus. Er blickt zum ersten Mal auf und bemerkt das Meer.
        [6] Er stempelt dir „Darf passieren“ auf die Stirn und nimmt den ersten Urlaub seines Lebens.
    }
    [marina] { $stars ->
       *[0] Marina ist der Schrecken der sieben Meere. Ihr Schiff hat den Hafen nie verlassen, denn sie wird seekrank.
        [1] Marina gibt dir den Schlüssel zur Küstenstraße. Sie kann die Straße wärmstens empfehlen. Die schaukelt nicht.
        [2] Sie ist dir auf dem Landweg gefolgt. Die Mannschaft trägt das Schiff.
        [3] Marina übt jetzt in der Badewanne, eine Minute am Tag.
        [4] Sie hat einen Teich überquert. Die Mannschaft hat ein Lied darüber geschrieben, mit neun Strophen.
        [5] Sie merkt, dass ihr nicht schlecht wird, solange sie selbst steuert. Das hatte sie nur nie jemand probieren lassen.
        [6] Marina sticht endlich in See und ist zum Abendessen zurück. Das Meer sei ganz nett, sagt sie, aber es ziehe sich.
    }
    [crusta] { $stars ->
       *[0] Crustas Brot hält ewig. Die halbe Stadtmauer besteht daraus.
        [1] Ihr Brot fällt auf den Boden, und der Boden gibt nach.
        [2] Crusta bietet dir eine Scheibe an. Sie lässt die Säge holen.
        [3] Die Armee bestellt zweihundert Brote und ein Katapult.
        [4] Du fragst, wie lange sie die Brote im Ofen lässt. „Die nimmt man raus?“, fragt Crusta.
        [5] Sie backt aus Versehen ein weiches Brötchen und schämt sich. Die Schlange reicht einmal um den Block.
        [6] Ein hartes Brot hebt Crusta zur Erinnerung auf. Sie sagt, das sei in zweitausend Jahren noch da.
    }
    [felix] { $stars ->
       *[0] Felix verkauft Häuser mit herrlichem Bergblick. Der Rauch, sagt er, gehört zur Ausstattung.
        [1] Die Erde bebt. Felix nennt das eine Gratismassage.
        [2] Im Garten kann man vor Hitze nicht stehen. Er berechnet einen Aufpreis für Fußbodenheizung.
        [3] Felix sagt, der Berg komme näher, die Aussicht könne also nur besser werden.
        [4] Du fragst, wo er selbst wohnt. Auf einem Boot, mit gesetztem Segel.
        [5] Sein Gewissen meldet sich. Es hat Eigenbedarf, Felix hatte das Zimmer vermietet.
        [6] Felix verkauft allen einen weit entfernten Bauernhof, zu einem fairen Preis. Ihm ist eine Woche lang übel.
    }
    [cassia] { $stars ->
       *[0] Cassia sieht die Zukunft und hat immer recht. Niemand hört auf sie, denn sie nuschelt.
        [1] Sie reicht dir einen Zettel, den sie letzte Woche geschrieben hat. Darauf steht „Aua“.
        [2] Cassia hat ein Kissen mitgebracht und genau dort hingelegt, wo sie landet.
        [3] Sie warnt dich vor der Stufe. Du fragst „Wie bitte?“ und fällst über die Stufe.
        [4] Du fragst, warum sie kämpft, wenn sie das Ende kennt. Sie sagt, sie mag den Mittelteil.
        [5] Du leihst ihr ein Sprachrohr. Die ganze Stadt erfährt, dass es am Freitag regnet.
        [6] Am Freitag haben alle einen Schirm dabei. Cassia weint. Das hat sie nicht kommen sehen.
    }
    [scribo] { $stars ->
       *[0] Scribo hat „Scribo war hier“ an jede Wand der Stadt geschrieben. Langsam geht ihm das Hier aus.
        [1] Am nächsten Morgen steht an einer Wand: „Scribo ist ausgerutscht.“
        [2] An einer anderen steht: „Scribo wurde von der Sonne geblendet.“ Ihr habt nachts gekämpft.
        [3] Jemand hat seine Rechtschreibung verbessert. Scribo ist außer sich und ein bisschen verliebt.
        [4] Er hinterlässt der Unbekannten ein Gedicht. Es kommt mit einer Drei minus zurück.
        [5] Die beiden streiten jetzt jede Nacht an der Wand der Therme. Die Leute bringen Stühle mit.
        [6] An einer neuen Wand steht: „Scribo und Marcia war hier.“ Darunter, in Rot: „waren“.
    }
    [vulcana] { $stars ->
       *[0] Vulcanas Schmiede liegt im Berg. Die Stadt hält ihn für einen Vulkan. Es ist ihre Laune.
        [1] Vulcana zählt bis zehn, und der Berg hüstelt nur. Sie lässt dich durch zur Fähre.
        [2] Man hat ihr zu einem ruhigen Hobby geraten. Sie hat eine Ankerkette gestrickt.
        [3] Vulcana versucht es mit tiefem Durchatmen. Der Amboss schmilzt.
        [4] Sie erzählt dir, was sie so wütend macht. Alle bestellen immer nur Schwerter, dabei mag sie Löffel.
        [5] Du bestellst einen Löffel. Drei Tage lang schweigt der Berg.
        [6] Es ist der schönste Löffel der Welt. Auf dem Berg blühen Blumen, und die Hauspreise verdoppeln sich.
    }
    [eureka] { $stars ->
       *[0] Heureka hat ihre besten Ideen in der Wanne und rennt sofort los, um sie auszuprobieren. Sie kämpft im Handtuch.
        [1] „Interessant!“, sagt Heureka vom Boden aus und notiert es sich auf dem Arm.
        [2] Sie hatte eine großartige Idee, aber dann hat sie wieder gebadet, und die Idee ging ab.
        [3] Heureka sagt, mit einem Stock, der lang genug ist, könne sie die Welt bewegen. Sie bewegt eine Ziege.
        [4] Um Zeit zu sparen, hat sie Räder an die Wanne geschraubt. Bremsen gibt es keine.
        [5] Sie erfindet die Bremse, kurz nachdem sie eine gebraucht hätte.
        [6] Endlich hat Heureka die Idee ihres Lebens: ein Handtuch mit Ärmeln. Die Stadt verleiht ihr einen Orden.
    }
    [thespis] { $stars ->
       *[0] Thespis ist berühmt für seine Sterbeszenen. Er freut sich schon die ganze Woche auf diesen Kampf.
        [1] Thespis braucht zwanzig Minuten zum Umfallen. Es gibt eine Pause.
        [2] Er steht auf, fragt, ob das Licht gut war, und fällt noch einmal um.
        [3] Ein Kritiker schreibt, sein Spiel sei leblos gewesen. Thespis fühlt sich geschmeichelt.
        [4] Man bietet ihm die Rolle eines Mannes an, der überlebt. Er hat keine Ahnung, wie man so etwas spielt.
        [5] Er beobachtet dich tagelang und macht sich Notizen zum Thema Stehenbleiben.
        [6] Bei der Premiere lebt Thespis bis zum Schluss. Vor Überraschung fällt das Publikum um.
    }
    [nonna] { $stars ->
       *[0] Nonna ist die Oma von allen. Sie wollte nur jemandem einen Schal in die Arena bringen und ist seitdem ungeschlagen.
        [1] „Fein gemacht, Liebes“, sagt Nonna und steckt dir eine Münze für Süßigkeiten zu.
        [2] Sie fragt, warum du nie zu Besuch kommst. Du warst gestern da.
        [3] Sie erzählt, dass der Enkel der Nachbarin ja schon drei Champions besiegt hat.
        [4] Nonna hat Suppe dabei. Der Schiedsrichter unterbricht den Kampf, weil er auch welche will.
        [5] Dir fällt auf, dass sie bei all euren Kämpfen gestrickt hat. Mit der guten Hand.
        [6] Der Schal war von Anfang an für dich. Er ist etwas lang. „Da wächst du noch rein“, sagt Nonna.
    }
    [zeno] { $stars ->
       *[0] Zenon hat bewiesen, dass sich nichts bewegen kann, also kannst du ihn nicht treffen. Seine Schildkröte hat Zweifel.
        [1] Zenon erklärt, dass dein Schlag nur den halben Weg geschafft hat. Er erklärt es im Liegen.
        [2] Er hat bewiesen, dass sein blaues Auge Ansichtssache ist.
        [3] Die Schildkröte hat auf dich gewettet.
        [4] Zenon sagt, er könne den Ausgang niemals erreichen. Die Schildkröte geht schon mal vor.
        [5] Er fragt die Schildkröte, wie sie das macht. Sie setzt einen Fuß vor den anderen. Zenon ist sprachlos.
        [6] Zenon geht zum ersten Mal seit Jahren den ganzen Weg nach Hause. Er nennt es eine Ausnahme.
    }
    [talos] { $stars ->
       *[0] Talos ist ein Riese aus Bronze und bewacht den Hafen. Seine Anleitung ist seit Ewigkeiten verschollen.
        [1] „UNERWARTETER ARTIKEL IM KAMPFBEREICH“, sagt Talos und gibt den Hafen frei.
        [2] Jemand hat ihn aus- und wieder eingeschaltet. Er ist zurück und bittet dich, eine Sprache zu wählen.
        [3] Ein Vogel hat in seinem Ohr ein Nest gebaut. Auf der Seite kämpft Talos jetzt sehr vorsichtig.
        [4] Die Küken sind geschlüpft. „WAS IST DAS FÜR EIN GEFÜHL“, sagt Talos. „IST DAS ROST.“
        [5] Du findest seine Anleitung unter seinem Fuß. Er wurde zum Blumengießen gebaut.
        [6] Talos bewacht jetzt einen kleinen Garten. „SCHÖNEN TAG NOCH“, sagt er und meint es zum ersten Mal ernst.
    }
    [hanno] { $stars ->
       *[0] Hanno ist der beste Elefantenreiter der Stadt. Er hat den Sattel, den Hut und die Leiter. Nur den Elefanten noch nicht.
        [1] Hanno sagt, mit Elefant wäre das ganz anders ausgegangen.
        [2] Er hat einen bestellt. Die Lieferung kommt zwischen Montag und Winter.
        [3] Auf einem Zettel steht, der Elefant habe ihn leider nicht angetroffen. Hanno war den ganzen Tag zu Hause.
        [4] Der Elefant wurde beim Nachbarn abgegeben. Der Nachbar bestreitet das, ist bei dem Getröte aber kaum zu verstehen.
        [5] Endlich ist er da. Er ist noch sehr jung und reicht Hanno bis zum Knie.
        [6] Hanno trägt ihn überallhin huckepack. „Nächstes Jahr bin ich dran“, sagt er stolz.
    }
    [purpura] { $stars ->
       *[0] Purpura macht den Purpur, den nur Kaiser tragen dürfen. Er besteht aus alten Schnecken, darum hat sie immer viel Platz um sich.
        [1] Du gewinnst und bist purpurn. Ein Soldat salutiert im Vorbeigehen.
        [2] Sie hat eine Ziege vollgespritzt. Laut Gesetz regiert die jetzt eine kleine Provinz.
        [3] Die Ziege hat die Steuern gesenkt. Niemand hat etwas zu meckern.
        [4] Rom schickt einen Prüfer. Er rutscht am Bottich aus und muss sich selbst verhaften.
        [5] Purpura gesteht, dass ihre Lieblingsfarbe Beige ist.
        [6] Sie färbt die ganze Stadt purpurn, damit alle gleich sind. Die Ziege tritt in Ehren zurück.
    }
    [stranger] { $stars ->
       *[0] Der Fremde trägt einen langen Mantel und schwankt ein wenig. Er sagt, er sei ein einzelner, gewöhnlicher Mann.
        [1] Aus dem Mantel fällt eine Feder. Der Fremde sagt, das sei ein Schnurrbart.
        [2] Du bietest ihm Brot an. Sein Bauch schnappt danach.
        [3] Seine Beine wollen weiterkämpfen, aber sein Oberkörper hat einen Teich gesehen.
        [4] Der Mantel geht auf. Es sind drei Gänse. Alle schauen höflich weg, bis sie sich wieder sortiert haben.
        [5] Sie wollten nur einmal gans ernst genommen werden. Du schüttelst jeder den Flügel.
        [6] Der Fremde wird in den Stadtrat gewählt. Er ist dort der Einzige, der sich selbst überstimmen kann.
    }
    [salina] { $stars ->
       *[0] Salina hat noch nie jemandem etwas Nettes gesagt. Sie findet, du siehst aus, als würdest du so etwas erwarten.
        [1] „Hab schon Besseres gesehen“, sagt Salina. „An einer Wand. Von einem Kind gemalt.“
        [2] Sie sagt, du kämpfst wie gekochter Salat. Es ist ihre erste Bemerkung über dich, die ein Vitamin enthält.
        [3] Salina sagt, du warst „nicht völlig schlecht“. Danach muss sie sich hinlegen.
        [4] Ein Zuschauer beleidigt dich. Salina pökelt ihn ein. Dich zu beleidigen ist ihre Aufgabe.
        [5] Sie gibt dir ein Säckchen. Es ist Zucker. Eine Fehllieferung, sagt sie.
        [6] „Gut gemacht“, sagt Salina. In der Ferne wird das Meer für einen Moment süß.
    }
    [barca] { $stars ->
       *[0] General Barkas greift nie von vorn an. Um auf die andere Seite dieser Arena zu kommen, hat er zwei Gebirge überquert.
        [1] Barkas sagt, die Niederlage sei Teil des Plans. Er zeigt dir den Weg nach Ägypten, über Spanien.
        [2] Er kommt zu spät, weil er auf dem Seeweg in die Küche gegangen ist.
        [3] Barkas hat dich umzingelt, ganz allein. Jetzt ist ihm schwindlig.
        [4] Er gibt zu, dass es nie einen Plan gab. Er hält die Karte falsch herum und ist zu stolz zum Fragen.
        [5] Du drehst die Karte um. Er sieht sie lange an. „SO nah war Rom?“
        [6] Barkas geht geradewegs durch eine Vordertür. Damit hat niemand gerechnet. Es ist sein größter Sieg.
    }
    [tacita] { $stars ->
       *[0] Tacita hütet eine halbe Million Schriftrollen. Du darfst gegen sie kämpfen, aber leise.
        [1] Sie fällt lautlos um und hält ein Kärtchen hoch, auf dem „Au“ steht.
        [2] Das Publikum hat gelernt, mit den Augenbrauen zu jubeln.
        [3] Tacita sortiert dich unter „Plagen, hartnäckige“ ein.
        [4] Eine Schriftrolle ist seit neunzig Jahren überfällig. Sie denkt jede Nacht daran.
        [5] Du findest die Rolle unter dem kurzen Bein ihres eigenen Schreibtischs.
        [6] Tacita geht weit hinaus in die Wüste und ruft „HURRA“. Dann kommt sie zurück und erteilt sich eine Verwarnung.
    }
    [lumen] { $stars ->
       *[0] Lumen hütet den höchsten Leuchtturm der Welt. Er ist extra neunhundert Stufen heruntergestiegen. Sein Helm liegt oben.
        [1] Er geht den Helm holen. Als er zurückkommt, liegen die Sandalen oben.
        [2] Lumen hat Beine wie ein Pferd und Arme wie Bindfäden.
        [3] Er verrät dir, warum das Feuer so groß ist. Er hat Angst im Dunkeln.
        [4] Alle Seeleute der Welt glauben, er mache das für sie. Sie schicken ihm Postkarten.
        [5] Du bleibst bei ihm, während das Feuer geputzt wird. Er sieht zum ersten Mal die Sterne.
        [6] Lumen sagt, da oben müsse jemand noch mehr Angst haben als er. Er winkt jetzt jede Nacht hinauf.
    }
    [amen] { $stars ->
       *[0] Amen hat sich vor zweitausend Jahren kurz hingelegt. Jemand hat ihn geweckt, und dir traut er es zu.
        [1] Amen ist schon verbunden, das spart dem Arzt viel Zeit.
        [2] Er verflucht dich, aber der Fluch ist sehr alt. Deine Pyramide wird Schimmel ansetzen.
        [3] Er sagt, er sei nicht mit dem Herzen dabei. Das steht zu Hause in einem Krug.
        [4] Du trittst auf ein loses Ende, und er macht eine rasante Entwicklung durch. Es ist viel weniger an ihm dran als gedacht.
        [5] Amen kann nicht wieder einschlafen. Er hat schon jedes Schaf gezählt, das je gelebt hat.
        [6] Du liest ihm die Regeln der Arena vor. Auf Seite zwei schläft er, und er lächelt.
    }
    [cat] { $stars ->
       *[0] Die Katze ist hier eine Gottheit und weiß das auch. Sie nimmt den Kampf an. Vielleicht streckt sie sich auch nur.
        [1] Die Katze hat das genau so gewollt. Sie putzt sich ein Bein.
        [2] Die Katze will aus der Arena raus. Dann will sie rein. Dann will sie raus.
        [3] Die Priester haben ihr einen goldenen Thron gebaut. Sie sitzt im Karton, in dem er geliefert wurde.
        [4] Auf deinem Bett liegt eine halbe Maus. Die Priester sagen, das sei eine große Ehre.
        [5] Die Katze hat fünf ihrer Leben an dich verloren und zählt neuerdings mit.
        [6] Die Katze schläft auf deinen Füßen ein. Laut Gesetz darfst du dich nicht rühren, bis sie aufwacht. Du verpasst zwei Abendessen.
    }
    [cleo] { $stars ->
       *[0] Die Königin ist verhindert, also springt Kleo ein. Das macht sie seit neun Jahren, und sie liest immer noch von der Hand ab.
        [1] Kleo sagt: „Du darfst nach Rom ziehen, Abgang links.“ Das Letzte hätte sie nicht vorlesen sollen.
        [2] Sie hat mit drei Ländern Frieden geschlossen, weil sie in der Zeile verrutscht ist.
        [3] Kleo fragt schriftlich an, wann die Königin zurückkommt. Der Brief wird Kleo zugestellt.
        [4] Eine Postkarte trifft ein. Die echte Königin züchtet jetzt Bienen und schreibt, Kleo könne den Hut behalten.
        [5] Kleo wäscht sich den Spickzettel von der Hand. Sie sagt etwas Eigenes, und es ist ziemlich gut.
        [6] Königin Kleo stellt eine Zweitbesetzung ein und nimmt ihren ersten freien Tag. Sie verbringt ihn im Kampf mit dir.
    }
    [longus] { $stars ->
       *[0] Senator Longus möchte vor dem Kampf ein paar Worte sagen. Er hat im März damit angefangen.
        [1] Er nennt seine Niederlage „einen Sieg in die andere Richtung“.
        [2] Longus setzt einen Ausschuss ein, der klären soll, wer ihn dauernd haut.
        [3] Der Ausschuss meldet, dass vermutlich du es bist, bittet aber um mehr Zeit.
        [4] Er sagt: „Ich komme zum Schluss.“ Die Leute rennen mit der Nachricht durch die Straßen.
        [5] Er hat seine Stimme verloren. In der Stille beschließt der Senat vierhundert Gesetze.
        [6] Die Stimme ist zurück, und ganz Rom wartet. „Guter Kampf“, sagt Longus. Es wird seine berühmteste Rede.
    }
    [flamma] { $stars ->
       *[0] Flamma hütet die heilige Flamme, die noch nie ausgegangen ist. Das sagt sie auffällig schnell.
        [1] Sie fällt hin und hält die Kerze hoch. Etwas in ihrer Tasche klingt nach Streichhölzern.
        [2] „Die sind für die Zähne“, sagt Flamma.
        [3] Na gut, einmal ist sie ausgegangen. Flamma hatte Schnupfen.
        [4] Sie geht fast jeden Donnerstag aus. Flamma holt dann Feuer an der Würstchenbude.
        [5] Der Oberpriester hat es immer gewusst. Zu seiner Zeit war es der Maronimann.
        [6] Flamma beschließt, dass eine Flamme ewig ist, solange jemand sie wieder anzündet. Sie gibt dir ein Würstchen aus.
    }
    [androcla] { $stars ->
       *[0] Androkla kümmert sich um die Zähne der Arenalöwen. Vor dir hat sie kein bisschen Angst.
        [1] Vom Boden aus schaut sie hoch und sagt, du solltest hinten gründlicher putzen.
        [2] Sie fragt nach deinem Urlaub, genau als du den Mund voller Sand hast.
        [3] Die Löwen sind zum Zuschauen gekommen. Sie haben ein strahlendes Lächeln.
        [4] Androkla hat ihnen erzählt, Gladiatoren seien schlecht für die Zähne. Darum wurde seit Jahren niemand gefressen.
        [5] Sie hat selbst Zahnweh, geht aber nicht hin. Sie hat Angst vorm Zahnarzt.
        [6] Du hältst ihre eine Hand, ein Löwe die andere. Hinterher bekommt ihr alle drei einen Aufkleber.
    }
    [rastrus] { $stars ->
       *[0] Rastrus harkt diesen Sand seit vierzig Jahren und kennt jeden Trick. Er war gerade fertig, als du drübergelaufen bist.
        [1] Er harkt die Stelle glatt, an der er gestürzt ist, und fragt: „Welcher Sturz?“
        [2] Rastrus liest deine Fußspuren. Er sagt, du denkst zu viel auf dem linken Fuß.
        [3] Er hat jedem Champion von Rom gezeigt, was eine Harke ist. Meistens durch Seufzen.
        [4] Du trittst dir vor dem Reinkommen die Füße ab. Er hat etwas im Auge.
        [5] Er nimmt dich mit in die oberste Reihe. Von dort ergeben die Linien im Sand ein Bild vom Meer.
        [6] Rastrus lässt dich eine Ecke harken. Er harkt danach noch mal drüber, aber nur einmal.
    }
    [invicta] { $stars ->
       *[0] Invicta darf in den Ruhestand, sobald jemand sie besiegt. Sie wartet seit elf Jahren. Sie will doch nur Kohl anbauen.
        [1] Das Kolosseum schweigt. Dann wirft Invicta ihren Helm in die Luft und jubelt lauter als alle anderen. Rom gehört dir.
        [2] Sie ist zurück, nur für einen Kampf. Mit dem Hof wird es noch nichts, denn ihr Saatgut ist in der Post verloren gegangen.
        [3] Sie hat es vor elf Jahren selbst eingepackt, in eine Truhe. Auf das Etikett hat sie einen Kohlkopf gemalt.
        [4] Man hört von einem Mann mit einer Truhe. Er wurde in Ägypten gesehen, wo er nach dem Weg fragte.
        [5] Es klopft am Tor. „Lieferung“, sagt Bubo. „Hat etwas gedauert. Einmal hier unterschreiben.“
        [6] Der erste Kohlkopf ist für dich. Alle, die du unterwegs getroffen hast, kommen zum Essen, und die Gänse haben einen Mantel dabei.
    }
}
