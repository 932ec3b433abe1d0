## The scenes at the fair. scenes.ftl has the rules for writing them.

scenes-fair = { $effect ->
   *[find]
        <1> zieht an der Losbude so viele Nieten, dass der Besitzer weint und Trostpralinen holt.
        <1> beugt sich zu weit über die Zuckerwattemaschine und hat jetzt Vorrat bis zu den Knien.
        <1> wirft an allen Dosen vorbei in die Mandelbude. Von dort wird mit Ware zurückgeworfen.
        <1> fragt den Lukas vor dem Hauen, wie es ihm geht. Gerührt rückt er einen <sweet> heraus.
        <1> entdeckt auf einem Lebkuchenherz einen Kommafehler und darf die ganze Auflage behalten.
        <1> versteht als erster Mensch die Durchsage am Karussell und holt die Gratisbonbons ab.
        <1> vertritt in der Geisterbahn ein erkältetes Skelett. Bezahlt wird pro Schrei, in Lakritz.
    [lose]
        <1> tauscht Bonbons gegen Fahrchips. Sie gelten nur bei einem Karussell, das gestern abgereist ist.
        <1> hängt die Bonbontüte kurz ans Riesenrad. Sie kommt zurück, aber leer und mit Dankeskarte.
        <1> hält dem Pony die gebrannten Mandeln hin und sagt: „Nur mal riechen.“ Es riecht sie alle auf.
        <1> legt an der Wurfbude einen <sweet> ab. Ein Opa trifft ihn und darf ihn mitnehmen.
        <1> zahlt mit Bonbons, um ein sprechendes <animal> zu sehen. Es sagt: „Keine Erstattung.“
        <1> gerät mit offener Tüte in den Flohzirkus. Die Drops verlassen das Zelt im Gänsemarsch.
    [steal]
        <1> nimmt <2> im Autoscooter die Vorfahrt und, wo es gerade so gut läuft, auch die Bonbons.
        <1> setzt sich im Kettenkarussell hinter <2> und muss für die Drops nur den Mund aufmachen.
        <1> liest <2> aus der Hand. Der <sweet> darin stört dabei und wird einbehalten.
        <1> verkauft <2> für Pralinen eine Schiffsreise. Es ist die Schiffschaukel.
        <2> klammert sich in der Achterbahn mit beiden Händen fest. <1> hat eine frei und jetzt auch Nougat.
        <1> nimmt im Glaslabyrinth die Tüte von <2> mit. <2> ist dicht dran. Bonk. Immer noch dicht dran.
        <1> ruft „Gewinne, Gewinne, Gewinne!“ <2> gibt Bonbons ab und fragt zu spät, für wen.
        <1> bittet <2> für einen Zaubertrick um einen <sweet>. Der Trick heißt Kauen.
    [out]
        <1> liest „Aushilfe zum Mitreisen gesucht“ etwas zu laut vor und sitzt schon im Lastwagen.
        <1> ruft bei „Wollt ihr noch eine Runde?“ jedes Mal „Jaaa!“ und verpasst den Rest des Spiels.
        <1> tarnt sich als Plüschtier. Der Oberrüpel hat freie Auswahl.
        <1> flieht im Feuerwehrauto des Kinderkarussells. Der Oberrüpel wartet einfach eine Umdrehung.
        <1> versteckt sich hinter einer Zuckerwatte. Dann fängt es an zu nieseln. Raus!
        <1> gewinnt ein echtes <animal> und muss heim, das den Eltern erklären.
        <1> putzt die Zirkuskanone von innen und setzt den Tag in der <place> fort.
        <1> nimmt in der Wilden Maus die Kurve nicht ganz mit und landet weich im Heu des Nachbardorfs.
        <1> hängt dem Oberrüpel ein Herz mit „Schnuckiputz“ um und wird errötend vor das Tor gesetzt.
        <1> kommt so blass aus der Geisterbahn, dass das Personal <1> zurückträgt und festschraubt. Spiel vorbei.
        <1> leiht sich Stelzen, kommt nicht mehr herunter und verfolgt das Spiel nun als Laterne.
        <1> ist laut Messlatte zu klein für die nächste Runde. Die Latte hält der Oberrüpel, sehr hoch.
        <1> folgt der Blaskapelle aus dem Festzelt, in den Bus und bis nach Niederbayern.
        <1> schläft in der Hüpfburg ein und wird mit ihr bis zum Frühjahr eingelagert.
        <1> lässt den Zauberer den Oberrüpel wegzaubern. Der Zauberer hat die Brille vergessen. Tschüss, <2>.
    [nothing]
        <1> fährt Riesenrad und stellt oben fest, dass man von hier das Riesenrad nicht sieht.
        <1> parkt beim Autoscooter rückwärts ein. Niemand hat es gesehen.
        <1> steht eine halbe Stunde an. Die Leute davor haben sich nur unterhalten.
        <1> bestellt ein <animal> aus Luftballons. Es wird ein Dackel. Es wird immer ein Dackel.
        <1> klopft dem Karussellpferd den Hals und sagt, morgen gehe es auch mal linksherum.
        <1> will zur Wahrsagerin. Sie hat wegen unvorhergesehener Ereignisse geschlossen.
}
