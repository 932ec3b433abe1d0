## Candy Royale's scenes in the forest, one a line. <1> to <4> are entrants. Each other theme has a file of its own.
##
## They are fit for children, use no pronoun for an entrant, and name no amount. Most have one or two entrants,
## because the last rounds have no more to spare.

scenes-find =
    <1> ruft mitten im August „Kamelle!“ und wird sofort beworfen. Gelernt ist gelernt.
    <1> schüttelt Frau Holles Betten aus. Endlich ist klar, wo sie die Pralinen aufbewahrt.
    <1> stellt einen Gummistiefel zum Trocknen raus. Der Nikolaus hält sich an die Vorschriften.
    <1> bringt die Pfandflaschen aus dem Keller zurück und kauft davon den Kiosk leer.
    <1> sagt bei Oma „Danke, ich bin satt“ und braucht für den Heimweg einen Bollerwagen.
    <1> findet die Ostereier vom letzten Jahr. Der Hase ist sichtlich erleichtert.
    <1> schmuggelt sich in eine Einschulung und kommt mit der größten Schultüte wieder heraus.
    <1> errät Rumpelstilzchens Namen. Er stand am Klingelschild. Es gibt Schweigebonbons.
    <1> entdeckt am Adventskalender ein 25. Türchen. Dahinter liegt das Lager.
    <1> singt zu Sankt Martin so schief, dass die Leute schon vor der zweiten Strophe zahlen.
    <1> macht die Steuererklärung und bekommt Lakritz zurück.
    <1> sagt „Tischlein, deck dich“ zu einer Tischtennisplatte. Sie gibt ihr Bestes: Kokoskugeln.
    <1> hilft der Hexe bei der Dachsanierung und darf den Bauschutt behalten.
    <1> dreht am rostigen Kaugummiautomaten. Er hat seit Jahrzehnten darauf gewartet und gibt alles.
    <1> küsst einen Frosch. Der bleibt Frosch, bedankt sich aber mit Konfekt.
    <1> hat Schwein. Das Schwein ist aus Marzipan.
    <1> fragt im Fundbüro nach „was Süßem, so bunt“. Die Beschreibung passt auf einiges.
    <1> macht aus einer Mücke einen Elefanten. Der hat zum Glück gebrannte Erdnüsse dabei.
    <1> nimmt ein Paket für das Schlaraffenland an. Es wird nie abgeholt.
    <1> hält wie im Sterntaler-Märchen das Hemd auf. Es reicht immerhin für Zimtsterne.
    <1> räumt den Schulranzen aus und stößt unter dem Pausenbrot auf eine Karamell-Ader.
    <1> lässt abends die Küche unaufgeräumt. Die Heinzelmännchen hinterlassen Kekse und einen Zettel.
    <1> lobt einen Gartenzwerg für die Mütze. Gerührt kippt er die Schubkarre voller Drops aus.
    <2> sucht die Nadel im Heuhaufen. <1> setzt sich daneben und findet die Zuckerstangen.
    <2> sieht den Wald vor lauter Bäumen nicht. <1> sieht den Baumkuchen und packt ihn ein.
    <2> hat den Schatzplan laminiert. <1> hat den Schatz.
    <2> klopft beim Topfschlagen seit Stunden den Flur ab. <1> hebt einfach den Topf hoch.
    <2> steht ewig an. Da öffnet Kasse zwei, und <1> bekommt die letzte Tüte Weingummi.
    <2> und <3> streiten sich um einen Bonbonfund. <1> kennt das Sprichwort und freut sich.
    <2>, <3> und <4> gründen einen Schatzsucheverein. Während der Vorstandswahl findet <1> den Schatz.

scenes-lose =
    <1> legt die Bonbons an der Kasse nicht schnell genug in die Tüte. Der Rest gilt als verfallen.
    <1> lagert die Schokolade auf der Sitzheizung.
    <1> wirft ein Bonbonpapier in die falsche Tonne. Das Bußgeld ist in Drops zu entrichten.
    <1> streut Bonbons, um den Heimweg zu finden. Hänsel und Gretel hätten da einen Hinweis gehabt.
    <1> tauscht wie Hans im Glück: Pralinen gegen Drops, Drops gegen einen Stein. Und strahlt.
    <1> geht mit dem Brausepulver in der Tasche ins Freibad. Das Becken schmeckt jetzt nach Waldmeister.
    <1> will die Schokoladentafel nur kurz begradigen. Sie wird und wird nicht gerade.
    <1> isst an der Nordsee eine Waffel im Freien. Die Möwe bedankt sich mit „Moin“.
    <1> knistert während der Mittagsruhe. Der Hausmeister beschlagnahmt das Tatwerkzeug.
    <1> verrät dem Wolf, was im Körbchen ist. Zur Großmutter will er dann gar nicht mehr.
    <1> gibt zu allem Senf dazu, leider auch zu den Pralinen.
    <1> zahlt Bonbons in einen Bausparvertrag ein. Das Knusperhaus wird nie genehmigt.
    <1> öffnet im Klassenzimmer ganz leise eine Tüte und hat plötzlich lauter beste Freunde.
    <1> macht den Bock zum Gärtner und zeigt ihm auch noch das Lutscherbeet.
    <1> beschriftet die Kekse im Büro mit „Bitte nicht essen“. Sie werden sehr höflich gegessen.
    <1> kauft die Katze im Sack. Im Sack waren vorher auch die Bonbons.
    <1> lüftet stoß. Die Zuckerwatte ist jetzt in Dänemark.
    <1> steigt in den vorderen Zugteil. Die Bonbontüte fährt im hinteren nach Koblenz.
    <1> lässt die Gummibärchen frei. Keins dreht sich noch einmal um.
    <1> wettet gegen den Igel. Der ist schon da und kassiert.
    <1> setzt sich auf die Schaumküsse und bleibt aus Scham noch eine Weile sitzen.
    <1> lädt den inneren Schweinehund auf ein Bonbon ein. Er bringt Familie mit.
    <1> trägt die Spendierhosen. Beide Taschen haben ein Loch.
    <2> ruft „Hände hoch, wer Bonbons hat!“ <1> ist ehrlich, und die Tüte fällt in den Bach.
    <2> hakt sich zum Schunkeln ein. <1> verliert bei jedem „links“ ein paar Drops.
    <1> zeigt <2>, wie man Bonbons mit dem Mund fängt. Die Enten finden die Vorführung großartig.
    <2> sagt „Das hält“. <1> glaubt es und sieht den Pralinen nach, wie sie bergab rollen.
    <1> baut nach Anleitung von <2> ein Bonbonregal. Eine Schraube bleibt übrig, die Bonbons nicht.
    <2> und <3> drehen das Springseil. <1> hüpft mit offenen Taschen einen neuen Rekord.
    <1> will <2>, <3> und <4> zeigen, wie weit Dominosteine fliegen. Sehr weit, und sie kommen nicht wieder.

scenes-steal =
    <1> kontrolliert bei <2> die Fahrkarte. Mitten im Wald. <2> zahlt die Strafe in Bonbons.
    <1> kommt bei <2> den Bonbonzähler ablesen und nimmt den Überschuss gleich mit.
    <1> bindet <2> einen Bären auf. Während <2> schleppt, leert <1> die Taschen.
    <1> prüft die Lutscher von <2> auf Verkehrssicherheit und zieht sie aus dem Verkehr.
    <1> frisst Kreide und säuselt vor der Tür. <2> kennt keine Märchen und reicht die Kekse raus.
    <1> schiebt an der Kasse den Warentrenner ein Stück weiter. <2> hat jetzt nur noch Lauch.
    <1> verkauft <2> des Kaisers neue Bonbontüte. Was durchfällt, sammelt <1> ein.
    <1> legt ein Handtuch auf den Vorrat von <2>. Da kann man nichts machen.
    <1> erklärt <2> die Abseitsregel mit Pralinen. Alle im Abseits darf <1> behalten.
    <1> ruft „Wer hat von meinem Tellerchen gegessen?“ <2> ersetzt alles. Es gab nie ein Tellerchen.
    <1> macht mit <2> halbe-halbe: <1> die Schokolade, <2> das Silberpapier.
    <1> kassiert von <2> Kurtaxe. Das Gebüsch ist seit eben ein Luftkurort.
    <1> schmiert <2> Honig um den Mund und nimmt den Rest des Glases mit.
    <1> wichtelt mit <2>. <1> bekommt Trüffel, <2> einen Eierwärmer.
    <1> zieht <2> über den Tisch. Die Bonbons rutschen von allein mit.
    <1> spielt mit <2> Blindekuh. <2> tastet noch, <1> kaut schon.
    <1> liest <2> die Hausordnung vor. Bei Paragraf neun schläft <2>, und die Tüte zieht um.
    <1> beweist <2>, dass Bonbons, die über den Zaun hängen, nach nebenan gehören. Nebenan wohnt <1>.
    <1> borgt sich von <2> Lakritzschnecken. Sie seien dann leider weggekrochen.
    <1> spielt das Krokodil. <2> warnt brav den Kasper und passt nicht auf die eigene Tüte auf.
    <1> lässt <2> ein Formular unterschreiben. Laut Kleingedrucktem gehört das Konfekt jetzt <1>.
    <1> pustet bei <2> ein Aua weg und rechnet privat ab.
    <1> legt bei <2> ein Kuckucksei ins Nest und nimmt dafür die aus Nougat mit.
    <2> lässt das Anstandsstück liegen. <1> hat keinen Anstand.
    <2> wartet an der roten Ampel. <1> bedient sich in aller Ruhe, es wird so bald nicht grün.
    <2> hat Tomaten auf den Augen. <1> hat deshalb jetzt Karamell in den Backen.
    <2> ruft „Rapunzel!“ und schaut nach oben. <1> schaut in den Rucksack und wird fündig.
    <2> versteckt die Bonbons in der Dose mit dem Nähzeug. <1> hat auch eine Oma und greift zu.
    <1> beklaut <2>. <3> hat vom Fenster aus alles gesehen, notiert aber nur das falsch geparkte Rad.
    <3> zeigt <2> sämtliche Urlaubsfotos. <1> leert derweil in aller Ruhe die Taschen von <2>.
    <3> und <4> spielen vor dem Haus von <2> Stadtmusikanten. <1> trägt hinten die Kekse raus.

scenes-out =
    <1> will mit dem Zug fliehen. Der fällt heute aus. Der Oberrüpel nicht.
    <1> versteckt sich im Uhrenkasten und fliegt zur vollen Stunde mit dem Kuckuck raus.
    <1> muss nach Hause, weil die Laternen angehen. Abgemacht ist abgemacht.
    <1> bleibt auf der Flucht an einer roten Ampel stehen. Der Oberrüpel lobt das und greift zu.
    <1> pikst sich an einer Zuckerstange und schläft hundert Jahre. Das Spiel ist vorher zu Ende.
    <1> sagt „Töpfchen, koch“ und vergisst das andere Wort. Der Brei trägt <1> aus dem Spiel.
    <1> duzt den Oberrüpel und wird hinausbegleitet.
    <1> hört den Oberrüpel „Mäuschen, sag mal piep“ rufen und ist leider gut erzogen.
    <1> nimmt den Schienenersatzverkehr und wird in diesem Spiel nicht mehr gesehen.
    <1> reitet wie Münchhausen auf einer Mozartkugel davon. Ein Rückflug ist nicht gebucht.
    <1> sucht das Weite und findet es. Es liegt außerhalb des Spielfelds.
    <1> geht dahin, wo der Pfeffer wächst, und bleibt wegen des Wetters.
    <1> tarnt sich als Sperrmüll und wird pünktlich abgeholt.
    <1> kauft auf der Kirmes alle Luftballons auf einmal. Gute Reise!
    <1> zieht im Bürgeramt eine Wartenummer für die nächste Runde. Termin: im Herbst.
    <1> versteckt sich im Knusperhaus und isst aus Nervosität die Wand. Erwischt!
    <1> schlägt sich auf die Schenkel, sagt „So!“ und muss nun wirklich gehen.
    <1> schaut in die Luft statt auf den Weg und treibt im Kakaofluss gemütlich aus dem Spiel.
    <1> prahlt mit „Sieben auf einen Streich“. Der Oberrüpel ist keine Fliege, also macht <1> eine.
    <1> flieht im Tretboot. Der Oberrüpel watet nebenher und wartet, bis die Stunde um ist.
    <1> versteckt sich so gut, dass alle ohne <1> weiterspielen.
    <1> fällt in Frau Holles Brunnen und hat dort bis auf Weiteres Bettendienst.
    <1> tanzt einer Flöte hinterher und wohnt jetzt bei Hameln.
    <1> hat den Turnbeutel vergessen und muss für den Rest des Spiels auf die Bank.
    <1> beißt in einen Liebesapfel und kommt bis Spielende nicht mehr davon los.
    <1> flieht durch die Drehtür, einmal ganz herum, dem Oberrüpel in die Arme.
    <1> möchte aus dem Bällebad abgeholt werden. Es kommt der Oberrüpel.
    <1> fragt sich, ob der Herd noch an ist, und fährt lieber heim.
    <1> macht sich aus dem Staub. Es war Puderzucker, und der Oberrüpel folgt einfach der Spur.
    <1> parkt den Fluchtroller im Halteverbot und wird mit abgeschleppt.
    <1> zählt ab: „Ene, mene, muh, und raus bist du.“ <2> erkennt das Ergebnis an.
    <1> niest. <2> ruft aus dem perfekten Versteck „Gesundheit!“ und ist raus.
    <1> schießt <2> auf den Mond. <2> winkt und hat es dort ganz nett.
    <1> bringt <2> auf die Palme. Der Oberrüpel muss <2> nur noch pflücken.
    <1> schickt <2> los, das WLAN-Kabel holen. <2> sucht bis heute.
    <1> sagt: „Der will nur spielen.“ <2> geht hin und wird vom Oberrüpel heimgetragen.
    <1> gibt <2> auf dem Schlitten nur einen ganz kleinen Schubs. <2> grüßt aus Österreich.
    <1> leiht <2> die Siebenmeilenstiefel. Ein Schritt, und <2> ist sieben Meilen im Aus.
    <1> spielt mit <2> Reise nach Jerusalem. <1> bekommt den Stuhl, <2> die Reise.
    <1> und <2> wählen <3> in den Elternbeirat. <3> hat ab sofort keine Zeit mehr zum Spielen.
    <1> und <2> ducken sich, als der Oberrüpel Freiwillige sucht. <3> streckt sich gerade.
    <1>, <2> und <3> biegen mit der Polonaise links ab. <4> tanzt geradeaus zum Ausgang hinaus.

scenes-nothing =
    <1> stellt die Gummibärchen der Größe nach auf. Es dauert, sie sind alle gleich groß.
    <1> versteht nur Bahnhof und wartet vorsichtshalber auf den Zug.
    <1> rollt eine Lakritzschnecke ab und ordentlich wieder auf.
    <1> befragt das Spieglein an der Wand. Es möchte sich dazu nicht äußern.
    <1> lässt die Kirche im Dorf. Das Dorf ist erleichtert.
    <1> streicht Bonbonpapier glatt. Das kann man bestimmt noch mal brauchen.
    <1> harkt den Waldweg. Es ist schließlich Samstag.
    <1> sucht den Anfang der Klebebandrolle. Die Runde vergeht wie im Flug.
    <1> fasst an den Bauzaun, schaut in die Grube und nickt fachkundig.
    <1> hat einen Ohrwurm und bringt ihm die zweite Strophe bei.
    <1> sagt „Tja“. Damit ist die Lage umfassend beschrieben.
    <1> wartet darauf, dass sich Fuchs und Hase gute Nacht sagen. Die beiden reden nicht miteinander.
    <1> schiebt eine ruhige Rumkugel.
    <1> grüßt einen Gartenzwerg und ärgert sich, dass nichts zurückkommt.
    <1> schreibt „Liste schreiben“ auf eine Liste und hakt es zufrieden ab.
    <1> ruft in den Wald hinein. Es schallt heraus, man habe gerade Mittagspause.
    <1> wartet ab und trinkt Tee. Hagebutte, wie in der Jugendherberge.
    <1> und <2> streiten, ob es Berliner, Krapfen oder Pfannkuchen heißt. Das Gebäck schweigt.
    <1> sagt „Na?“ <2> sagt „Muss ja.“ Ein tiefes Gespräch.
    <1> will sich mit <2> um viertel drei treffen. <2> rechnet noch.
    <1> und <2> erscheinen in derselben Regenjacke und gelten nun als Wandergruppe.
    <1> sieht was, was <2> nicht sieht, und das ist grün. Beide stehen im Wald.
    <1> hat mit <2> ein Hühnchen zu rupfen. Das Hühnchen sagt den Termin ab.
    <1> und <2> kommen gleichzeitig an eine Kreuzung und winken einander bis zum Abend durch.
    <1> fragt <2>, ob es der, die oder das Bonbon heißt. Beide liegen nachts wach.
    <1> leiht <2> eine Brotdose und erinnert ab jetzt täglich daran.
    <1> und <2> spielen Stadt, Land, Fluss. Beide haben die Iller, beide sind beleidigt.
    <1>, <2> und <3> treffen sich zufällig und haben kurz darauf eine Satzung.
    <1> flüstert <2> „Angriff“ zu. Bei <3> kommt „Apfelstrudel“ an, und alle sind dafür.
    <1>, <2>, <3> und <4> singen einen Kanon und werden zu vier verschiedenen Zeiten nicht fertig.

# The words for the slots, one a line. All are singular nouns with no article, and are the same in the nominative,
# accusative and dative. The scene supplies the article, and never uses a slot in the genitive or the plural.
# <sweet> is masculine („einen <sweet>“), <animal> is neuter („ein <animal>“), and <place> is feminine and goes
# with „in“ („in der <place>“, „in die <place>“).
scenes-slot = { $slot ->
   *[sweet]
        Lutscher
        Keks
        Krapfen
        Lebkuchen
        Schokotaler
        Zimtstern
        Schaumkuss
        Muffin
        Windbeutel
        Schokoriegel
        Donut
        Spekulatius
    [animal]
        Lama
        Nilpferd
        Faultier
        Walross
        Känguru
        Erdmännchen
        Stinktier
        Zebra
        Nashorn
        Kamel
        Alpaka
        Meerschweinchen
    [place]
        Bücherei
        Bäckerei
        Turnhalle
        Waschanlage
        Apotheke
        Fußgängerzone
        Jugendherberge
        Volkshochschule
        Kantine
        Tiefgarage
        Zahnarztpraxis
        Fahrschule
}
