## The scenes at the seaside. scenes.ftl has the rules for writing them.

scenes-seaside = { $effect ->
   *[find]
        <1> sucht Bernstein und findet nur Karamell. Die Enttäuschung hält sich in Grenzen.
        <1> sagt einem alten Fischer nur einmal „Moin“. Für so viel Ruhe gibt es eine Dose Kandis.
        <1> hilft dem Wattwurm beim Umzug und darf die Bonbons behalten, die nicht durch den Flur passen.
        <1> fischt eine Flaschenpost aus dem Meer. Sie ist von Oma, also liegt ein <sweet> dabei.
        <1> zieht die Fußstütze aus dem Strandkorb. Hier also lagern die Möwen ihre Bonbons. Lagerten.
        <1> backt Sandkuchen. Durch einen Fehler im Förmchen wird es echter, mit Zuckerguss.
        <1> wirft einem Seehund ein Stöckchen. Er bringt Pralinen, von einem Kreuzfahrtschiff.
    [lose]
        <1> leiht dem Meer einen <sweet>. Es sagt, es sei gleich zurück, und dann ist Ebbe.
        <1> stopft ein Loch im Deich mit Kaugummi. Das Dorf ist gerettet, der Vorrat nicht.
        <1> greift nach dem Eincremen nach einem Bonbon. Es wird später vor Helgoland gesichtet.
        <1> bringt die gesammelten Muscheln ins Meer zurück. Es waren die aus Nougat.
        <1> lässt ein <animal> auf die Bonbons aufpassen. Es war gar nicht von der Strandaufsicht.
        <1> bestellt an der Promenade ein kleines Wasser. Mit Meerblick kostet es die halbe Bonbontüte.
    [steal]
        <1> vermietet <2> für Bonbons einen Schattenplatz. Die Wolke zieht kurz darauf weiter.
        <1> ruft „Feuerqualle!“ und entfernt todesmutig den Wackelpudding von <2>.
        <1> zeigt <2> an Bonbons, wie man Krabben pult. <2> darf die Schalen behalten.
        <2> steckt bis zu den Knien im Watt. <1> eilt herbei und rettet zuerst die Bonbons. Dabei bleibt es.
        <1> erklärt den <sweet> von <2> zu Strandgut. <2> hatte ihn noch in der Hand.
        <1> gräbt den Burggraben bis unter das Handtuch von <2>. Die Bonbons kommen mit der nächsten Welle.
        <1> zeigt <2> einen Seemannsknoten. Am Ende hängt <2> am Steg und die Bonbontüte an <1>.
        <2> bläst eine Luftmatratze auf und kann gerade nichts sagen. <1> nimmt das als Ja und den Keks.
    [out]
        <1> verpasst die letzte Fähre und ist jetzt ein Viertel der Bevölkerung einer Hallig.
        <1> flieht aufs offene Meer. Das Meer ist gerade nicht da. Der Oberrüpel schon.
        <1> öffnet bei Windstärke neun die Regenjacke und landet sanft in der <place>.
        <1> versteckt sich im Strandkorb. Der Oberrüpel hat ihn ab drei Uhr gemietet. Raus!
        <1> tarnt sich auf dem Deich als Schaf und zieht mit der Herde ins Winterquartier.
        <1> döst auf einer Sandbank und wird zum Aufpäppeln in die Seehundstation gebracht.
        <1> geht ganz langsam ins kalte Wasser. Beim Bauchnabel ist das Spiel längst vorbei.
        <1> hat nur das Seepferdchen. Für die nächste Runde braucht man Bronze.
        <1> braucht auf dem Kutter eine Wäscheleine, nimmt die vom Steg und sieht bald Schweden.
        <1> lässt einen Drachen steigen. Nach kurzem Streit lässt der Drachen <1> steigen. Tschüss!
        <1> will auf einem aufblasbaren <animal> nur bis zur Boje. England meldet die Ankunft.
        <1> buddelt sich zur Tarnung ein. Der Oberrüpel hat Eimer, Schaufel und Zeit.
        <1> radelt vor dem Oberrüpel davon, hat aber Gegenwind und kommt rückwärts bei ihm an.
        <1> sagt an der Ostsee „Schön, die Nordsee“ und wird zum Bahnhof gebracht.
        <1> kommt aus dem Wasser und sucht das eigene Handtuch. Inzwischen in Holland.
    [nothing]
        <1> hält eine Muschel ans Ohr. Alle Leitungen sind belegt, es läuft Meeresrauschen.
        <1> baut eine Sandburg. Eine Krabbe vom Bauamt misst schon nach.
        <1> schaut stundenlang aufs Meer. Es kommen nur Wiederholungen.
        <1> winkt dem Leuchtturm zurück. Alle zehn Sekunden, man will ja nicht unhöflich sein.
        <1> malt ein <animal> in den Sand. Die nächste Welle hat Verbesserungsvorschläge.
        <1> liegt bei zwölf Grad und Regen am Strand. Der Urlaub ist schließlich bezahlt.
}
