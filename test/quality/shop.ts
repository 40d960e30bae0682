// A small project with a history, and model-labelled tasks about it. No weight was fitted to these.
import { execFileSync } from "node:child_process";
import { folderWith, writeFiles } from "../support/workspace.js";

const FILES = {
  "shop/__init__.py":
    '"""A shop: carts, orders, invoices and tax."""\nfrom shop.cart import Cart\nfrom shop.orders.checkout import checkout\n',
  "shop/cart.py": `from shop.pricing import apply_discount


class Cart:
    """The items that a customer means to buy."""

    def __init__(self, customer):
        self.customer = customer
        self.items = []
        self.coupon = None

    def add(self, product, quantity=1):
        if quantity < 1:
            raise ValueError("the quantity must be a positive whole number")
        self.items.append((product, quantity))

    def clear(self):
        self.items = []

    def total(self):
        amount = sum(product.price * quantity for product, quantity in self.items)
        return apply_discount(amount, self.coupon)
`,
  "shop/wishlist.py": `class Wishlist:
    """Products that a customer may move to the cart later."""

    def add(self, product):
        self.items.append(product)

    def clear(self):
        self.items = []
`,
  "shop/pricing.py": `def apply_discount(amount, coupon):
    if coupon is None:
        return amount
    return amount - _percent_of(amount, coupon.percent)


def _percent_of(amount, percent):
    return amount * percent // 100
`,
  "shop/tax.py": `RATES = {"de": 19, "fr": 20}


def rate_for(country):
    return RATES[country]


def round_tax(amount, country):
    """Rounds the tax of each line to whole cents."""
    return round(amount * rate_for(country) / 100, 2)
`,
  "shop/orders/checkout.py": `from shop.orders.stock import reserve
from shop.tax import round_tax


def checkout(cart, country):
    for product, quantity in cart.items:
        reserve(product, quantity)
    return cart.total() + round_tax(cart.total(), country)


def cancel(order):
    order.state = "cancelled"
`,
  "shop/orders/stock.py": `LEVELS = {}


def reserve(product, quantity):
    LEVELS[product.sku] -= quantity


def release(product, quantity):
    LEVELS[product.sku] += quantity
`,
  "shop/orders/utils.py":
    "def next_number(last):\n    return last + 1\n\n\ndef pad(number):\n    return str(number).zfill(6)\n",
  "shop/mail/utils.py": "def wrap(text):\n    return text[:72]\n\n\ndef pad(text):\n    return text.ljust(72)\n",
  "shop/mail/sender.py": `def send(message, server):
    for attempt in range(3):
        if server.deliver(message):
            return
    raise RuntimeError("gave up after three attempts to reach the server")


def preview(message):
    return message.subject
`,
  "shop/cacheprovider.py": "def remember(key, value):\n    STORE[key] = value\n",
  "shop/invoice.py": `def render(order):
    lines = [f"{product.name} {product.price}" for product in order.products]
    return "\\n".join(lines)


def due_date(order):
    return order.date.replace(day=order.date.day + 14)
`,
  "web/badge.js": "function show(count) {\n  return count.value;\n}\n\nfunction hide() {}\n",
  "web/page.js": "function draw(shop) {\n  show(shop.count);\n}\n",
  "examples/cart.py":
    "def total(cart):\n    # The total of a cart with a coupon and a discount.\n    return cart.total()\n",
  "tests/test_cart.py": `def test_total_with_coupon():
    cart = Cart(None)
    cart.add(Product(price=10), quantity=2)
    assert cart.total() == 20


def test_clear():
    assert Cart(None).clear() is None
`,
  "tests/test_stock.py": `def test_last_unit():
    """The warehouse has one unit for two buyers."""
    reserve(Product(), 1)
`,
  "docs/tax.md":
    "# Tax\n\nEach line's tax is rounded to whole cents, at the rate of the country.\n\n## Rates\n\nSee the table.\n",
  "README.md": "# Shop\n\nCarts, coupons, tax, invoices and mail.\n\n## Install\n\nInstall it with pip.\n",
  "CHANGELOG.md": "# Changes\n\n- Round the tax of each line\n- Fix the total of a cart with a coupon\n- Retry mail\n",
  ".github/workflows/ci.yml": "jobs:\n  test:\n    python-version: 3.11\n    run: pytest\n",
  "data/rates.csv": "country,tax rate,round,cents\nde,19,line,whole\nfr,20,line,whole\n",
};

const COMMITS: [message: string, ...paths: string[]][] = [
  ["Handle leap years and February", "shop/invoice.py"],
  ["Cope with greylisting by the SMTP relay", "shop/mail/sender.py"],
  ["Count units once", "shop/orders/stock.py", "tests/test_stock.py"],
  ["Tidy the wishlist", "shop/wishlist.py"],
  ["Explain rates", "shop/tax.py", "docs/tax.md"],
  ["Keep the coupon", "shop/cart.py"],
];

export function makeShop(): string {
  const root = folderWith(FILES);
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false"];
  const git = (...args: string[]) => execFileSync("git", ["-C", root, ...identity, ...args]);
  git("init", "--quiet");
  git("add", ".");
  git("commit", "--quiet", "--message", "Start");
  for (const [message, ...paths] of COMMITS) {
    writeFiles(root, Object.fromEntries(paths.map((path) => [path, `${FILES[path]}\n`])));
    git("commit", "--quiet", "--all", "--message", message);
  }
  return root;
}

const FILLER = `
### Steps to reproduce
I noticed this yesterday after upgrading, and it happens every time on two different machines. Nothing else changed on
my side, and I could not find an earlier report of it. I would be happy to prepare a patch if somebody could point me in
the right direction, or to provide further details should they be needed. Thank you very much for your time and for this project.
### Versions
python: 3.11.4`;

/** A task, its file, and the definition to read first if there is one. */
export const TASKS: [task: string, path: string, name?: string][] = [
  ["round the tax of each line to whole cents", "shop/tax.py", "round_tax"],
  ["Wishlist", "shop/wishlist.py", "Wishlist"],
  ["Wishlist.clear keeps the items", "shop/wishlist.py", "clear"],
  ["how is stock released", "shop/orders/stock.py", "release"],
  ["pad in the mail utils", "shop/mail/utils.py", "pad"],
  ["fix a crash in shop orders utils", "shop/orders/utils.py"],
  ["cacheprovder", "shop/cacheprovider.py"],
  ["add a test for the total of a cart with a coupon", "tests/test_cart.py", "test_total_with_coupon"],
  ["update the docs on tax rates", "docs/tax.md"],
  ["use a newer python version in CI", ".github/workflows/ci.yml"],
  ["add the mail retry to the changelog", "CHANGELOG.md"],
  [
    `The cart's total ignores a coupon\n\`\`\`\ndef test_total():\n    assert Cart(me).total() == 9\n\`\`\`${FILLER}`,
    "shop/cart.py",
    "total",
  ],
  [
    `A new Cart shares its customer\nTwo objects made by \`Cart(customer)\` start with the same items and coupon.${FILLER}`,
    "shop/cart.py",
    "__init__",
  ],
  [
    `Wrong amounts\nThe discount is a cent off: \`apply_discount\` gives 9 for 15 percent of an amount of 10.${FILLER}`,
    "shop/pricing.py",
  ],
  [
    `Crash at night\nThe log says "gave up after three attempts to reach the server" about an order.${FILLER}`,
    "shop/mail/sender.py",
    "send",
  ],
  [`Greylisting by our SMTP relay loses the order's message${FILLER}`, "shop/mail/sender.py"],
  [`An order crashes in February of leap years, on the wrong day${FILLER}`, "shop/invoice.py", "due_date"],
  [`Stock is oversold when two buyers race for a product${FILLER}`, "shop/orders/stock.py"],
  [
    `Too short\nSee https://example.com/shop/blob/main/shop/orders/utils.py#L6 for the cause.${FILLER}`,
    "shop/orders/utils.py",
    "pad",
  ],
  [
    `Cut too early\n\`\`\`\nfrom shop.mail.utils import wrap\nwrap(body)\n\`\`\`${FILLER}`,
    "shop/mail/utils.py",
    "wrap",
  ],
  [
    `KeyError for a new product
\`\`\`
Traceback (most recent call last):
  File "/srv/app/main.py", line 3, in <module>
  File "/usr/lib/python3/site-packages/shop/orders/checkout.py", line 7, in checkout
  File "/usr/lib/python3/site-packages/shop/orders/stock.py", line 5, in reserve
KeyError: 'A1'
\`\`\`${FILLER}`,
    "shop/orders/stock.py",
  ],
  [
    "TypeError in the shop\n    at show (/srv/web/badge.js:2:9)\n    at draw (/srv/web/page.js:2:3)",
    "web/badge.js",
    "show",
  ],
  ["the warehouse test hangs", "tests/test_stock.py"],
  ["Cart.clear", "shop/cart.py", "clear"],
  ["Cart", "shop/cart.py", "Cart"],
  ["python version that pytest runs on after pip", ".github/workflows/ci.yml"],
  ["fix(mail): pad to the full width", "shop/mail/utils.py", "pad"],
  ["the cache drops a key of the cart", "shop/cacheprovider.py"],
  ["fix the percent of an amount", "shop/pricing.py", "_percent_of"],
];
