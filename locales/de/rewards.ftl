command-rewards = Rollen und andere Belohnungen zum Kaufen oder Gewinnen
command-rewards-add = Eine Belohnung hinzufügen
    .name = Was die Mitglieder sehen
    .role = Rolle, die der Bot vergibt; ohne sie übergibt die Spielleitung die Belohnung
    .days = Wie viele Tage die Rolle gilt; Standard: dauerhaft
    .price = Preis im Shop; ohne ihn lässt sie sich nur gewinnen
    .stock = Wie viele es gibt; Standard: unbegrenzt
command-rewards-edit = Eine Belohnung ändern
    .name = Welche
    .role = Rolle, die der Bot ab jetzt vergibt
    .days = Wie viele Tage die Rolle gilt; 0 für dauerhaft
    .price = Preis im Shop; 0 nimmt sie aus dem Verkauf
    .stock = Wie viele übrig sind; -1 für unbegrenzt
    .rename = Ihr neuer Name
command-rewards-remove = Eine Belohnung entfernen
    .name = Welche
command-rewards-list = Die Belohnungen auflisten
command-rewards-claims = Sehen, wer noch auf eine Belohnung wartet, und sie als übergeben markieren

rewards-title = 🏆 Belohnungen: { $count }
rewards-none = Noch gibt es keine. `/rewards add` legt eine an.
rewards-saved = 🏆 Die Belohnung ist gespeichert
rewards-not-for-sale = unverkäuflich
rewards-advice =
    { $is_priced ->
        [yes] Sie steht im `/shop` und eignet sich
       *[no] Sie eignet sich
    } als `reward` für `/giveaway start`, `/candy royale`, `/tournament start`, `/schedule add`, `/prizes add` oder `/setup season`.
    { $has_role ->
        [yes] -# Die Rolle des Bots muss über dieser bleiben.
       *[no] -# Wer sie bekommt, erscheint in `/rewards claims` und im Protokoll.
    }
rewards-full = Ein Server kann { $most } Belohnungen haben. Schaff mit `/rewards remove` Platz.
rewards-twin = Es gibt schon eine Belohnung namens { $reward }. Wähle einen anderen Namen oder nutze `/rewards edit`.
rewards-days-need-a-role = Die Tage geben an, wie lange eine Rolle gilt. Gib auch eine Rolle an oder lass die Tage weg.
rewards-nothing-to-edit = Du hast keine Änderung angegeben. Ergänze Rolle, Tage, Preis, Bestand oder einen neuen Namen.
rewards-remove-question =
    { $reward } entfernen? Die Belohnung verschwindet aus dem Shop und von jedem Glücksrad, und Spieleabende laufen ohne sie.
    Vergebene Rollen gelten bis zu ihrem Ablauf. Laufende Spiele vergeben sie noch (**{ $held }**), und wer noch auf sie wartet, bekommt sie trotzdem (**{ $owed }**).
rewards-removed = ✅ Die Belohnung { $reward } ist entfernt.

claims-title = 🎁 Noch zu übergeben: { $count }
claims-none = Niemand wartet auf eine Belohnung.
claims-menu = Als übergeben markieren …
claims-handed = ✅ Die Belohnung { $reward } wurde an { $member } übergeben.
claims-closed = Diese Belohnung wurde schon übergeben oder geht jetzt an ein anderes Mitglied. `/rewards claims` zeigt, wer noch wartet.

reward-role-for-days = { $role } für { duration-days }
reward-role-for-good = { $role } für immer
reward-by-hand = wird von der Spielleitung übergeben
reward-yours-until = Du hast diese Rolle bis { $when }. Weitere Tage kommen hinzu.
reward-left = { $left ->
    [0] ausverkauft
   *[other] noch { $left }
}
reward-not-found = { $case ->
    [several] { $typed } passt zu mehreren Belohnungen: { $names }. Gib den Namen genau ein.
    [near] Hier gibt es keine Belohnung namens { $typed }. Am ähnlichsten: { $names }.
   *[none] Dieser Server hat noch keine Belohnungen, also auch keine namens { $typed }. `/rewards add` legt eine an.
}
reward-managers-only = Nur die Spielleitung kann eine Belohnung anbieten. Lass diese Option weg.
reward-needs-manage-roles = Diese Belohnung ist eine Rolle, dafür brauchst du „Rollen verwalten“. Frag jemanden mit dieser Berechtigung.
reward-roles-unknown = Discord hat nichts zu den Rollen dieses Servers gemeldet. Versuch es gleich noch einmal und prüfe, ob der Bot selbst Mitglied des Servers ist.
reward-gone = Diese Belohnung wurde entfernt.
reward-sold-out = Die Belohnung { $reward } ist ausverkauft. Die Spielleitung kann sie mit `/rewards edit` auffüllen.
reward-role-yours = Du hast die Rolle { $role } schon, das würde dir also nichts bringen.
reward-handed-already = Diese Belohnung wurde schon übergeben und kann nicht an jemand anderen gehen. Starte stattdessen eine neue Verlosung.
reward-on-its-way = { $has_role ->
    [yes] Die Rolle ist unterwegs.
   *[no] Die Spielleitung ist informiert und gibt dir die Belohnung.
}
reward-not-given = ⚠️ { $member }, die Rolle für { $reward } ließ sich nicht vergeben. { $refund ->
    [0] Die Spielleitung ist informiert und muss sie dir noch geben.
   *[other] Du bekommst daher { $coins } zurück.
}
reward-for-managers = Grund: { $fault }
role-fault = { $fault ->
    [everyone] Diese Rolle haben schon alle. Wähle eine andere.
    [managers] { $role } ist die Rolle der Spielleitung und kann keine Belohnung sein. Wähle eine andere.
    [managed] { $role } gehört zu einer App oder zu Server-Boosts, und niemand kann diese Rolle vergeben. Wähle eine andere.
    [powerful] { $role } darf mehr als @everyone: { $powers }. Die Rolle einer Belohnung muss harmlos sein. Entzieh ihr diese Berechtigungen oder wähle eine andere.
    [bot-lacks-permission] Dem Bot fehlt „Rollen verwalten“. Schalte das unter **Servereinstellungen → Rollen** für seine Rolle ein. Belohnungen ohne Rolle funktionieren auch so.
    [above-manager] { $role } steht nicht unter deiner höchsten Rolle, du könntest sie also selbst nicht vergeben. Frag jemanden weiter oben.
    [two-factor] Dieser Server verlangt Zwei-Faktor-Authentifizierung für die Moderation. Die Person, der der Bot gehört, muss sie deshalb für ihren eigenen Discord-Account einschalten.
    [refused] Discord hat die Änderung abgelehnt. Prüfe, ob der Bot selbst Mitglied des Servers ist und „Rollen verwalten“ hat.
    [deleted] Die Rolle wurde gelöscht.
    [member-left] Das Mitglied, das sie gewonnen hat, hat den Server verlassen.
    [already-held] Du hast die Rolle { $role } schon.
   *[above-bot] Ein Bot kann nur Rollen vergeben, die unter seiner eigenen stehen. Zieh seine Rolle unter **Servereinstellungen → Rollen** über { $role }.
}
reason-reward = Belohnung aus dem Shop
reason-reward-refund = Erstattung für eine nicht vergebene Rolle

table-reward = 🏆 Zu gewinnen: { $reward }.
table-reward-won = 🏆 { $player } bekommt die Belohnung { $reward }!
table-reward-unwon = 🏆 Die Belohnung { $reward } bekommt diesmal niemand.
table-coins = 🏆 Zu gewinnen: **{ $coins }**.
table-coins-split = 🏆 Zu gewinnen: **{ $coins }**. Ab { $players } Personen bekommen die besten Plätze { $shares } davon.
table-coins-won = 🏆 { $player } gewinnt **{ $coins }**!
coins-managers-only = Nur die Spielleitung kann einen Gewinn anbieten. Lass `coins` weg oder nutze stattdessen `stake`.
reason-event-prize = Gewinn von der Spielleitung
draw-reward = Bei geteiltem Sieg geht die Belohnung an Nummer { $nth } von { $winners }
schedule-reward = 🏆 Zu gewinnen: { $reward }.

## The shop's menu

shop-menu = Belohnungen, Titel und Kartendesigns …
shop-sold-out = ausverkauft
shop-question = { $good } für **{ $price }** kaufen? Du hast { $held }.
shop-not-on-sale = Das ist nicht mehr im Angebot oder gehört dir schon. `/shop` zeigt, was es gibt.
shop-changed = ⚠️ Die Spielleitung hat dieses Angebot gerade geändert, deshalb wurde nichts gekauft. Das sind die neuen Bedingungen.

## Paying

command-pay = Einem anderen Mitglied Münzen geben
    .member = Wem
    .amount = Wie viele
pay-done = { $coin } { $payer } zahlt **{ $coins }** an { $payee }.
pay-off = Zahlungen an andere sind auf diesem Server ausgeschaltet. Die Spielleitung kann sie mit `/setup transfers` erlauben.
pay-oneself = Du kannst dir selbst nichts zahlen. Nenne ein anderes Mitglied.
pay-over-limit = Du darfst { $limit } pro Tag zahlen und hast davon noch { $left } übrig. Mehr kannst du { $when } zahlen.
pay-no-room = { $member } kann heute nur noch { $room } von anderen Mitgliedern bekommen. Zahle weniger oder versuch es morgen wieder.
pay-no-room-at-all = { $member } kann heute keine { currency-name } mehr von anderen Mitgliedern bekommen. Versuch es morgen wieder.
pay-returned-lately = Du kannst { $member } ein, zwei Tage lang nichts zahlen, weil die Daten dieses Mitglieds hier vor Kurzem gelöscht wurden.
pay-wallet-full = So viel passt nicht in den Geldbeutel von { $member }. Zahle weniger.
pay-reason = Zahlung
payments = Zahlungen
