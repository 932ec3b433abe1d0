command-wheel = Колесо призов
command-wheel-spin = Крутить колесо за ключ или за монеты
command-wheel-odds = Все призы с шансами и хеш твоего следующего вращения
    .position = Показать только сектор на этой позиции
    .label = Показать только позиции с этой надписью

command-prizes = Изменить колесо этого канала
command-prizes-keys = Решить, можно ли крутить это колесо за один ключ
    .on = Включи, чтобы ключ оплачивал вращение при любой цене; выключи, чтобы крутили только за монеты
command-prizes-add = Вставить сектор
    .pays = Что он приносит, независимо от надписи
    .reward = Одна из наград сервера, пока она есть в наличии
    .label = Coins, Life, Keys и Shields идут в кошелёк; любая другая надпись — сувенир
    .value = Сколько
    .width = Его доля на колесе; по умолчанию 1
    .position = Куда; 1 — в начало, по умолчанию в конец
command-prizes-remove = Убрать сектор
    .position = Какой; по умолчанию последний
command-prizes-clear = Убрать все секторы
command-prizes-preset = Загрузить готовое колесо
    .name = Какое
command-prizes-price = Назначить цену вращения без ключа
    .coins = Цена

wheel = Колесо
wheel-tagline = Первое вращение бесплатно. `/wheel pick` выберет один из твоих вариантов.
wheel-lesson =
    `/wheel spin` стоит один ключ, а без ключа у колеса своя цена ({ $price }, если организатор не назначит другую).

    Можно выиграть { $currency ->
        [none] монеты
       *[other] валюту ({ $currency })
    }, ключи, щиты и жизни. Шанс каждого приза покажет `/wheel odds`.
    `/wheel pick` — бесплатное колесо, которое выбирает один из введённых тобой вариантов.
wheel-offer = 🎡 **Вращение** — { $cost }
wheel-button-spin = Крутить
wheel-button-odds = Шансы
wheel-leaderboard = Колесо
wheel-way-in = Чтобы попасть сюда, крути `/wheel spin`.
wheel-score = **{ $coins }** { $coin } за { $spins ->
    [one] { $spins } вращение
    [few] { $spins } вращения
   *[other] { $spins } вращений
}
wheel-reason-spin = вращение колеса
wheel-reason-prize = приз с колеса
wheel-proof = Вращение колеса
wheel-draw = колесо останавливается в точке { $point } из { $of }

## The odds

wheel-percent = { $number }%
wheel-sectors = { $sectors ->
    [one] { $sectors } сектор
    [few] { $sectors } сектора
   *[other] { $sectors } секторов
}
wheel-economy = Цена вращения — { $cost }. В среднем призы стоят **{ $rate }** от этой цены.
wheel-cost = { $key ->
   *[whole] 1 ключ, а без ключа **{ $price }**
    [part] **{ $price }** или 1 ключ и **{ $rest }**
    [none] **{ $price }**, ключи не принимаются
}
wheel-economy-empty = Колесо пустое. Крутить его нельзя, пока организатор не использует `/prizes add` или `/prizes preset`.
odds-pays-reward = награда { $reward }
odds-pays-nothing = ничего не приносит
wheel-resting = -# Закончились, и пока их нет на колесе: { $sectors }
prizes-keys = ✅ { $on ->
   *[yes] Ключ целиком оплачивает вращение этого колеса при любой цене.
    [no] Это колесо больше нельзя крутить за ключ.
}
prizes-reward-alone = Сектор с наградой приносит одну такую награду и больше ничего. Не указывай `pays` и `value`.
wheel-generous = ⚠️ Это больше 100%, поэтому на этом колесе у каждого { $spins ->
    [one] { $spins } вращение
    [few] { $spins } вращения
   *[other] { $spins } вращений
} в день.
wheel-empty = Колесо этого канала пустое. Организатор может заполнить его через `/prizes add` или `/prizes preset`.
wheel-full = На колесе помещается максимум { $most ->
    [one] { $most } сектор
    [few] { $most } сектора
   *[other] { $most } секторов
}. Освободи место через `/prizes remove`.

odds-title = 🎡 Шансы на колесе
odds-promise = 🔒 { $member }, чтобы проверить своё следующее вращение, сравни после него этот SHA-256 с тем, что под кнопкой 🔍: { $hash }
odds-alt = Колесо, на нём { wheel-sectors }; ширина соответствует шансам.
odds-position-title = 🎡 Позиция { $position }
odds-width = Ширина сектора — { $width } из { $total }.
odds-label-title = 🎡 На колесе
odds-label = { $count ->
    [1] { $label }: позиция { $positions }, шанс **{ $chance }**.
   *[other] { $label }: позиции { $positions }, общий шанс **{ $chance }**.
}
odds-position-or-label = Укажи что-то одно: `position` или `label`. Без них увидишь всё колесо.
odds-no-label = { $case ->
    [several] Под { $typed } подходит несколько надписей: { $names }. Введи нужную точно.
    [near] Надписи { $typed } здесь нет. Похожие: { $names }.
   *[none] Надписи { $typed } здесь нет. Колесо пустое.
}

## A manager's edits

prizes-title = 🔧 На колесе этого канала { wheel-sectors }
prizes-added = { $keepsake ->
    [yes] Добавлен сектор **{ $prize }**: позиция { $position }, шанс { $chance }. Это сувенир: он копится у победителей под своим названием.
   *[no] Добавлен сектор **{ $prize }**: позиция { $position }, шанс { $chance }.
}
prizes-removed = Сектор **{ $prize }** убран.
prizes-cleared = Все секторы убраны.
prizes-loaded = { $preset ->
   *[house] Загружено **фирменное** колесо.
    [classic] Загружено **классическое** колесо.
}
prizes-priced = Новая цена — **{ $price }**.

## A spin

spin-turning-title = 🎡 Колесо крутится
spin-heave = { $member } платит ({ $cost }) и крутит колесо…
spin-frame = { $member } не сводит глаз с колеса. { $frame ->
   *[1] Крутится-вертится…
    [2] Всё медленнее…
    [3] Щёлк… щёлк…
}
spin-alt = Колесо призов крутится, замедляется и останавливается.
spin-stopped-title = 🎡 Колесо остановилось
spin-won = { $is_blank ->
   *[no] 🎉 { $member } выигрывает приз: **{ $prize }**!
    [yes] 💨 **{ $prize }**. На этот раз { $member } остаётся без приза.
}
spin-gain-reward = 🏆 Это награда { $reward }. Роль выдаётся сама, а всё остальное вручает организатор.
spin-gain = { $item ->
   *[coins] Приз уже в кошельке.
    [keys] Ключ — это ещё одно вращение.
    [shields] Щит отражает один удар в `/fight` или защищает конфеты в `/candy party`.
    [lives] Жизнь позволяет упавшему гладиатору биться дальше в `/fight` или сохраняет серию подарков дня.
}
spin-gain-cut = В кошелёк идёт { $amount }.
spin-gain-keepsake = Сувенир! В кошельке пополнение: { $count } × { $keepsake }.
spin-next-hash = Следующее вращение: хеш { $hash }
spin-result-alt = Колесо остановилось на секторе «{ $label }» ({ $value }).
spin-again = Крутить ещё
spin-abandoned = Участника, который крутил колесо, здесь больше нет.
spin-used-up = Это колесо можно крутить { $spins ->
    [one] { $spins } раз
    [few] { $spins } раза
   *[other] { $spins } раз
} в день, и твои вращения закончились. Крутить снова можно будет { $when }.

## The playground's first screen

wheel-try = 🎡 Крутить колесо
wheel-try-blurb = Первое вращение бесплатно.
