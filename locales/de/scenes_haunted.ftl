## The scenes in the haunted house. scenes.ftl has the rules for writing them.

scenes-haunted = { $effect ->
   *[find]
        <1> bügelt dem Gespenst das gute Laken und bekommt dafür eine Schachtel Pralinen. Von 1811.
        <1> nimmt dem Vampir die Bonbons ab. Sein Zahnarzt sagt, er habe nur noch die zwei.
        <1> fragt die Ritterrüstung, was da so klappert. Sie wird rot und gibt die Drops heraus.
        <1> erbt vom Schlossgeist einen <sweet>. Er überreicht ihn persönlich.
        <1> bringt der Mumie eine Rolle Klebeband. Zum Dank gibt es Konfekt, zur Pyramide gestapelt.
        <1> sagt dem Poltergeist, die Keksdose treffe er nie. Er trifft, und <1> fängt.
        <1> holt dem Werwolf die Kletten aus dem Fell. Es sind Himbeerbonbons, und <1> darf sie behalten.
    [lose]
        <1> bietet dem Skelett Bonbons an, damit es was auf die Rippen bekommt. Sie kullern in den Keller.
        <1> legt einen <sweet> in eine Truhe. Die Truhe rülpst.
        <1> stellt die Schokolade neben den Hexenkessel. Sie quakt jetzt und möchte zum Teich.
        <1> erschrickt vor dem eigenen Schatten und wirft mit Drops. Er wirft leider keine zurück.
        <1> füttert das Monster unterm Bett mit Konfekt. Es ist ein Etagenbett.
        <1> spendet Bonbons für ein armes Gespenst ohne Dach überm Kopf. Es hat gar keinen Kopf.
    [steal]
        <1> führt <2> hinters Licht. Dort ist es dunkel, und danach hat <1> die Bonbons.
        <1> rückt beim Gläserrücken das Bonbonglas von <2>. Die Geister wollen es offenbar bei <1> haben.
        <1> erzählt Gruseliges, bis <2> der <sweet> aus der Hand fällt. <1> erzählt immer mit Kescher.
        <1> hält <2> im Dunkeln tröstend die Hand. Die andere Hand tröstet die Bonbontüte.
        <2> klappert vor Angst mit den Zähnen. <1> knackt damit die Schokonüsse von <2> und isst sie.
        <1> spukt bei <2> und stellt danach Anfahrt und Nachtzuschlag in Rechnung. Zahlbar in Lakritz.
        <1> streckt als Kleiderhaken einen Arm aus der Wand. <2> hängt die Bonbontüte dran.
        <2> zählt die Bonbons und kommt auf eine Unglückszahl. <1> hilft gern und nimmt eine Handvoll.
    [out]
        <1> geht dem Hausherrn auf den Geist. Der Geist beschwert sich, und <1> muss gehen.
        <1> spukt nach 22 Uhr. Die Nachbarn aus der Gruft lassen <1> abholen.
        <1> zieht am Kerzenhalter. Die Wand dreht sich, und <1> steht in der <place>.
        <1> versteckt sich unter einem Laken. Es ist schon besetzt und ruft den Oberrüpel.
        <1> fegt kurz mit dem falschen Besen und meldet sich Stunden später vom Blocksberg.
        <1> nascht vom Zaubertrank und ist nun ein <animal>. Haustiere dürfen nicht mitspielen.
        <1> hängt sich zu den Fledermäusen und verschläft mit ihnen den Winter samt Spiel.
        <1> sagt dem Vampir, er sehe blass aus, und zieht die Vorhänge auf. Hausverbot.
        <1> folgt dem Gespenst durch die Wand. Also, bis zur Wand. Dort wartet schon der Oberrüpel.
        <1> wischt die Spinnweben weg. Sie standen unter Denkmalschutz, und <1> fliegt raus.
        <1> stellt sich als Ahnenbild in einen Rahmen. Der Oberrüpel hängt <1> draußen an den Zaun.
        <1> steigt in den Speiseaufzug und wird außer Haus geliefert.
        <1> hilft dem Skelett beim Aufstehen und muss nun bis Spielende 206 Teile sortieren.
        <1> heult aus Spaß den Mond an und ist ab sofort mit dem Werwolfchor auf Tournee.
        <1> fragt, wofür der Hebel ist. <2> steht auf der Antwort und rutscht bis vors Gartentor.
    [nothing]
        <1> wartet auf die Geisterstunde. Sie fällt wegen der Zeitumstellung aus.
        <1> ist von allen guten Geistern verlassen. Sie sind nur kurz einkaufen.
        <1> trifft ein Gespenst, das rosa ist. Es möchte nicht über die rote Socke sprechen.
        <1> hört Schritte auf dem Dachboden. Es ist nur ein <animal>. <1> ist seltsam beruhigt.
        <1> sagt dem kopflosen Ritter „Kopf hoch“. Er hebt ihn höflich ein Stück an.
        <1> befragt die Kristallkugel zur Zukunft und sieht eine Warteschlange in der <place>.
}
