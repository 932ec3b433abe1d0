## The scenes on the moon. scenes.ftl has the rules for writing them.

scenes-moon = { $effect ->
   *[find]
        <1> fegt die Milchstraße und darf den Rahm behalten. Es reicht für eine Tüte Sahnebonbons.
        <1> klingelt beim Mann im Mond. Er hatte seit 1972 keinen Besuch und holt die guten Kekse.
        <1> schaut nach, wovon der Mond immer zunimmt, und nimmt die Pralinen gleich mit.
        <1> gibt einem Ufo Starthilfe und bekommt einen <sweet>. Er leuchtet nur ein bisschen.
        <1> bringt eine alte Raketenstufe zurück. Da war Pfand drauf, und es gibt Bonbons.
        <1> krault den Großen Bären hinterm Ohr. Er verrät, wo die kleinen aus Gummi liegen.
        <1> nimmt eine Bodenprobe. Es ist Brausepulver. <1> nimmt noch sehr viele Bodenproben.
    [lose]
        <1> legt einen <sweet> kurz neben sich ab. Er kommt jetzt alle zwei Stunden unerreichbar vorbei.
        <1> verwechselt in der Rakete Keksfach und Luftschleuse. Der Saturn hat einen neuen Ring.
        <1> wird mit Lichtgeschwindigkeit geblitzt. Auf dem Foto ist nichts, Bonbons kostet es trotzdem.
        <1> zeigt den Außerirdischen einen Lutscher. Sie erkennen ihren König und bringen ihn heim.
        <1> tankt die Mondfähre mit Lakritz. Die Schnecken sind weg, das Tempo passt zu ihnen.
        <1> schickt einen <sweet> zur Erde voraus. Unten wünscht sich jemand etwas.
    [steal]
        <1> fragt <2> per Funk, wem die Bonbons gehören. Es rauscht. <1> versteht „dir“.
        <1> klappt <2> das Sonnenvisier herunter, verkündet eine Mondfinsternis und leert die Tüte.
        <1> erklärt mit dem <sweet> von <2> die Mondphasen. Bei Neumond ist <1> satt.
        <1> kontrolliert <2> am Mondzoll. Die Bonbons werden beschlagnahmt und vor Ort gelutscht.
        <2> macht einen Hüpfer. Bis zur Landung hat <1> in Ruhe die besten Pralinen ausgesucht.
        <1> verkauft <2> für Bonbons ein Grundstück mit Erdblick. Es liegt auf der Rückseite.
        <1> spielt Schwarzes Loch. <2> sieht die Drops verschwinden und muss zugeben: Das ist Physik.
        <2> bekommt das Bonbon mit den dicken Handschuhen nicht ausgepackt. <1> hilft, bis es alle ist.
    [out]
        <1> lebt ab sofort hinter dem Mond und bekommt vom Spiel nichts mehr mit.
        <1> sucht in der Rakete den Lichtschalter. Es wird sehr hell, und <1> ist auf dem Heimweg.
        <1> niest ohne Sicherungsleine und reist rückwärts zum Mars.
        <1> steigt in den Großen Wagen. Der hält erst wieder in der <place>.
        <1> zählt beim Verstecken laut von zehn bis null. Die Rakete nimmt das ernst. Tschüss, <1>!
        <1> sitzt auf der Mondsichel und übersieht, dass sie abnimmt. Weiche Landung, daheim im Garten.
        <1> versteckt sich im Krater. Die einzigen Fußspuren weit und breit helfen dem Oberrüpel sehr.
        <1> wird von Außerirdischen für ein <animal> gehalten und artgerecht ausgewildert.
        <1> muss mal. Die nächste Toilette ist 384.000 Kilometer entfernt. Bis dann!
        <1> hat den Raketenschlüssel innen stecken lassen und wartet bis Spielende auf den Schlüsseldienst.
        <1> trifft das Sandmännchen auf dem Weg zur Arbeit. Für <1> ist das Spiel damit vorbei. Gute Nacht.
        <1> hängt den Raumanzug zum Trocknen in den Sonnenwind, steckt aber noch drin. Guten Flug!
        <1> setzt sich zum Essen an eine große Untertasse. Sie hebt pünktlich ab.
        <1> kommt mit dem Mondauto nicht durch die Hauptuntersuchung und wird zur Erde abgeschleppt.
        <1> klopft <2> anerkennend auf die Schulter. <2> verlässt die Umlaufbahn und das Spiel.
    [nothing]
        <1> geht mit der Laterne und singt von Sonne, Mond und Sternen. Alle drei sind verlegen.
        <1> wiegt sich auf dem Mond und lässt sich das Ergebnis schriftlich geben.
        <1> entdeckt einen völlig unberührten Krater. Es liegt schon ein Handtuch drin.
        <1> bringt ein <animal> auf den Mond. Es guckt genauso wie zu Hause.
        <1> will auf der Mondstation mal kurz lüften und wird überstimmt.
        <1> schaut zur Erde und sieht, dass zu Hause im Flur noch Licht brennt.
}
