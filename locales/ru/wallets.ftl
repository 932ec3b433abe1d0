## The daily gift

command-daily = Забрать сегодняшние монеты и ключ для колеса

daily-title = 🎁 Подарок дня
daily-gift = Подарок дня
daily-unwrapped = { $member } открывает подарок, а там **{ $coins }** и **1 ключ**.
daily-streak = 🔥 Серия: **{ $streak }**. Прибавка к завтрашнему подарку — { $more }.
daily-streak-best = 🔥 Серия: **{ $streak }**. Твой бонус на максимуме.
daily-next = С ключом колесо крутится бесплатно. Следующий подарок — { $when }.
daily-too-soon = Сегодняшний подарок уже у тебя. Следующий — { $when }.
daily-reason = подарок дня

## The wallet

command-wallet = Баланс и история каждой монеты
    .member = Чей; по умолчанию твой

wallet-title = 👛 Кошелёк
wallet-more-keepsakes = …и ещё { $more ->
    [one] { $more } вид
    [few] { $more } вида
   *[other] { $more } видов
}: полный список даст `/privacy export`
wallet-unopened = Игр здесь ещё не было. С этого начинается любой кошелёк.
wallet-ledger = **История операций**, сначала новые
wallet-ledger-empty = Операций пока не было.
wallet-reason-in-game = { $reason }, игра { $game }
wallet-reason-with = { $reason } ({ $member })
wallet-button-shop = Магазин
wallet-closed = Этот кошелёк закрыт. Твой покажет `/wallet`.

coins-leaderboard = { currency-heading }
coins-way-in = Заведи кошелёк командой `/daily`.
coins-score = **{ $coins }** { $coin }
coins-topic = Монеты, ставки и рейтинги
coins-lesson =
    `/daily` дарит ключ и { $currency ->
        [none] монеты
       *[other] местную валюту ({ $currency })
    }, а за каждый день серии добавляет ещё { $step }, но не больше { $top }. `/quests` платит за игру, а в `/shop` есть награды, титулы и стили карточки. `/wallet` покажет историю каждой монеты.

    Игры между участниками идут в рейтинг, и в них можно ставить до { $stake }. С одним соперником засчитывается { $games ->
        [one] { $games } игра
        [few] { $games } игры
       *[other] { $games } игр
    } в день, остальные — товарищеские. Загляни в `/profile` и `/leaderboard`.

    За настоящие деньги здесь ничего не купить. `/privacy` выгрузит или удалит твои данные.

## The shop

command-shop = Купить награды сервера, титулы, стили карточки, щиты и жизни

shop-title = 🛒 Магазин
shop = Магазин
shop-ware = { $item ->
   *[shields]
        🛡️ **Щит** — { $price }
        -# Отражает один удар в `/fight` или на один раунд Конфетной вечеринки защищает от Громилы и всех воришек.
    [lives]
        ❤️ **Жизнь** — { $price }
        -# Поднимает твоего гладиатора на ноги в `/fight` с половиной здоровья. В день там можно использовать одну жизнь или один щит.
}
shop-buy = { $item ->
   *[shields] Купить щит
    [lives] Купить жизнь
}
shop-bought = ✅ Куплено: **{ $bought }**. Цена — { $price }.
shop-your-wallet = Твой кошелёк
shop-footer = Магазин ничего не принимает обратно и ничего не продаёт за настоящие деньги.
shop-no-room = { $item ->
   *[shields] Больше щитов в кошелёк не поместится. Сначала потрать один.
    [lives] Больше жизней в кошелёк не поместится. Сначала потрать одну.
}
shop-reason = магазин
