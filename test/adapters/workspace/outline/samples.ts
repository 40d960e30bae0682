const raw = (strings: TemplateStringsArray) => strings.raw[0].slice(1).replaceAll("´", "`").replaceAll("§", "$");

/**
 * A source in each language, with its outline: kind, owner, name and lines, then `?` for a declaration and `local`.
 * Each has text that only looks like a definition, always named `ghost`. In a source, ´ stands for ` and § for $.
 */
export const SAMPLES: Record<string, { text: string; outline: string }> = {
  "cart.ts": {
    text: raw`
import {
  round,
} from "./money.js";
/* function ghost() { */
const PATTERN = /[{"]class ghost/, LIMIT = 3;
const note = ´§{round({ a: ´}´ })}
function ghost() {´;
export function total(items: Item[]): number;
export function total<T extends { price: number }>(
  items: T[],
  each: (item: T) => void,
): { sum: number } {
  const add = (a, b) => a + b;
  const ghost = items.length / 2;
}
@Component({
  name: "cart",
})
export default abstract class Cart<T>
  extends Base<T>
{
  static readonly #rate = 0.2
  onClick = async () => {}
  @Input()
  get size(): number { return 1 }
  abstract empty(): void;
  async *[Symbol.asyncIterator]() {}
}
export interface Item {
  price: number,
  describe?(): string;
}
export type Unit =
  | "kg"
  | "g";
enum Tax { Low = 1, High }
export const größe = <T>(value: T): T =>
  value;
const visitor = {
  enter(node) {
    if (node) {
    }
  },
  exit: () => {},
};
namespace Shop { export let open = true }
export const { ghost: empty, fill = 1 } = actions;
class Till { constructor(private readonly drawer: Drawer, ghost: number) {} }`,
    outline: `
      constant PATTERN 5-5; constant LIMIT 5-5; constant note 6-7; function total 8-8?; function total 9-15;
      function total.add 13-13 local; class Cart 16-28; field Cart.#rate 22-22; method Cart.onClick 23-23;
      method Cart.size 24-25; method Cart.empty 26-26?; interface Item 29-32; field Item.price 30-30;
      method Item.describe 31-31?; type Unit 33-35; enum Tax 36-36; variant Tax.Low 36-36; variant Tax.High 36-36;
      function größe 37-38; constant visitor 39-45; method visitor.enter 40-43; method visitor.exit 44-44;
      module Shop 46-46; variable Shop.open 46-46;
      constant empty 47-47; constant fill 47-47; class Till 48-48; method Till.constructor 48-48; field Till.drawer 48-48`,
  },
  "view.jsx": {
    text: raw`
const fs = require("fs");
function View({ name }) {
  return <p>Don't see http://example.com {name && <b>it</b>}</p>;
}
View.prototype.draw = function () {
};
exports.hide = () => {};
(function () {
  function setUp() {}
})();`,
    outline: `
      function View 2-4; method View.draw 5-6; function hide 7-7; function setUp 9-9`,
  },
  "Cart.vue": {
    text: raw`
<template>
  <p>Don't function ghost() {</p>
</template>
<script setup lang="ts" generic="T extends Array<string>">
function total(): Array<number> {
}
</script>
<style>
class ghost {}
</style>`,
    outline: "function total 5-6",
  },
  "cart.py": {
    text: raw`
from money import (
    round,
)
LOW, HIGH = 1, 2
"""
def ghost():
"""
@cache(
    size=3,
)
@other
async def total(
    items,
) -> int:
    ghost = 1
# class ghost:
    text = '''
class ghost:
'''
    def add(a, b): return a + \
b

class Cart(Base):
    rate: float = 0.2
    if DEBUG:
        def dump(self):
            pass
    @overload
    def size(self) -> int: ...
    def __init__(self, ghost):
        self.items: list = []
        self.items.ghost = ghost`,
    outline: `
      variable LOW 4-4; variable HIGH 4-4; function total 8-21; function total.add 20-21 local; class Cart 23-32;
      field Cart.rate 24-24; method Cart.dump 26-27; method Cart.size 28-29?; method Cart.__init__ 30-32; field Cart.items 31-31`,
  },
  "cart.go": {
    text: raw`
package cart
import (
	"fmt"
)
const (
	Low, High = 1, 2
	_
)
var usage = ´
func ghost() {\´
type Cart[T any] struct {
	sync.Mutex
	items, gifts []T ´json:"items"´
}
type Sizer interface {
	Size() int
}
func (c *Cart[T]) Add(
	item T,
) interface{} {
	return '}'
}
func New() {}`,
    outline: `
      constant Low 6-6; constant High 6-6; variable usage 9-10; struct Cart 11-14; field Cart.items 13-13;
      field Cart.gifts 13-13; interface Sizer 15-17; method Sizer.Size 16-16?; method Cart.Add 18-22;
      function New 23-23`,
  },
  "cart.rs": {
    text: raw`
use std::{fmt,
    io};
/* /* nested */ fn ghost() {} */
const USAGE: &str = r#"" fn ghost() {"#;
#[derive(Debug)]
pub(crate) struct Cart<'a, T> {
    pub items: Map<&'a str, T>,
}
enum Tax { Low, High(u8) }
trait Size { fn size(&self) -> usize; }
impl<'a, T: Fn() -> u8> Size for Cart<'a, T>
where
    T: Clone,
{
    #[inline]
    fn size(&self) -> usize {
        '{'.len_utf8()
    }
}
macro_rules! each {
    () => {
        fn ghost() {}
    };
}
mod tests;`,
    outline: `
      constant USAGE 4-4; struct Cart 5-8; field Cart.items 7-7; enum Tax 9-9; variant Tax.Low 9-9;
      variant Tax.High 9-9; interface Size 10-10; method Size.size 10-10?; extension Cart 11-19?;
      method Cart.size 15-18; macro each 20-24; module tests 25-25?`,
  },
  "Cart.java": {
    text: raw`
import java.util.List;
@Entity(name = "class ghost {")
public final class Cart<T extends Item> {
  private Map<String, List<T>> items = new HashMap<>(), gifts;
  String usage = """
    void ghost() {
    """;
  Cart() { ghost('{'); }
  @Override
  public static <U> List<U> total(
      int count) throws IOException {
    return new Base() {
      public int size() { return 1; }
    };
  }
  enum Tax { LOW(1), HIGH(2); int rate; }
  interface Sized { int size(); }
  record Line(int count) {}
}`,
    outline: `
      class Cart 2-19; field Cart.items 4-4; field Cart.gifts 4-4; field Cart.usage 5-7; method Cart.Cart 8-8;
      method Cart.total 9-15; method total.size 13-13 local; enum Cart.Tax 16-16; variant Tax.LOW 16-16;
      variant Tax.HIGH 16-16; field Tax.rate 16-16; interface Cart.Sized 17-17; method Sized.size 17-17?;
      class Cart.Line 18-18; field Line.count 18-18`,
  },
  "Cart.cs": {
    text: raw`
using System;
namespace Shop.Carts
{
    [Serializable]
    public partial class Cart<T> : Base where T : new()
    {
        #region Don't
        const string Usage = @"\"" void ghost() {";
        [SerializeField] private List<T> items = new() { };
        public int Size { get; private set; } = 1;
        public event Action<int> Changed;
        #endregion
#if DEBUG
        public (int, bool) Total(int count) {
#else
        public (int, bool) Total() {
#endif
            int Add(int a) => a + $"{Name("}")}".Length;
            return ghost(1);
        }
        void IDisposable.Dispose() =>
            Clear();
        public abstract void Clear();
    }
    enum Tax { Low, High }
}`,
    outline: `
      module Carts 2-26; class Carts.Cart 4-24; constant Cart.Usage 8-8; field Cart.items 9-9;
      property Cart.Size 10-10; field Cart.Changed 11-11; method Cart.Total 14-20; function Total.Add 18-18 local;
      method Cart.Dispose 21-22; method Cart.Clear 23-23?; enum Carts.Tax 25-25; variant Tax.Low 25-25;
      variant Tax.High 25-25`,
  },
  "cart.c": {
    text: raw`
#include <stdio.h> /* first */
#define TWICE(x) \
  { ghost(x);
/* int ghost(void) { */
typedef struct cart {
  int size, *items;
  void (*on_change)(int);
} cart_t;
typedef enum { LOW, HIGH } tax_t;
extern int limit;
int total(cart_t *cart);
static const char *
describe(cart_t *cart)
{
  int ghost = '}';
  return "}";
}`,
    outline: `
      macro TWICE 2-3; struct cart 5-8; struct cart_t 5-8; field cart.size 6-6; field cart.items 6-6;
      field cart.on_change 7-7; enum tax_t 9-9; variant tax_t.LOW 9-9; variant tax_t.HIGH 9-9;
      variable limit 10-10?; function total 11-11?; function describe 12-17`,
  },
  "cart.cpp": {
    text: raw`
namespace shop {
template <typename T = int>
class SHOP_API Cart final : public Base<T> {
  Q_OBJECT
 public:
  explicit Cart(int size) : size_{size}, name_("}") {}
  virtual ~Cart();
  bool operator<(const Cart& other) const { return size_ > 1'000; }
  using Items = std::vector<T>;
 private:
  int size_ GUARDED_BY(mutex_);
};
const char* usage = R"x(" void ghost() {)x";
std::map<int, int> Cart::total(
    int count) const noexcept {
  return {};
}
TEST(Cart, Adds) {
}
}`,
    outline: `
      module shop 1-20; class shop.Cart 2-12; method Cart.Cart 6-6; method Cart.~Cart 7-7?;
      method Cart.operator< 8-8; type Cart.Items 9-9; field Cart.size_ 11-11; variable shop.usage 13-13;
      method Cart.total 14-17; function shop.TEST 18-19?`,
  },
  "cart.rb": {
    text: raw`
require "money"
=begin
def ghost
=end
module Shop
  class Cart < Base
    RATE = %w[def ghost (].size / 2
    attr_reader :items, :gifts
    def self.empty?(cart,
                    strict)
      warn(<<~TEXT, <<~MORE)
      TEXT
def ghost '
      MORE
    rescue Error
      "#{name("end")}" =~ /[#"]/
    end
    private def size = 1
  end
end`,
    outline: `
      module Shop 5-20; class Shop.Cart 6-19; constant Cart.RATE 7-7; property Cart.items 8-8;
      property Cart.gifts 8-8; method Cart.empty? 9-17; method Cart.size 18-18`,
  },
  "cart.php": {
    text: raw`
<p>Don't function ghost() {</p>
<?php
namespace Shop\Carts;
use Shop\Money;
#[Entity]
final class Cart extends Base
{
    public const RATE = 0.2;
    private ?array §items = [];
    public function __construct(private int §size, §ghost) {}
    public static function &total(
        int §count
    ): int {
        return <<<TEXT
        function ghost() {
        TEXT;
    }
}
interface Sized { function size(); }`,
    outline: `
      module Carts 3-3; class Cart 5-18; constant Cart.RATE 8-8; field Cart.items 9-9;
      method Cart.__construct 10-10; field Cart.size 10-10; method Cart.total 11-17; interface Sized 19-19;
      method Sized.size 19-19?`,
  },
  "cart.sh": {
    text: raw`
. ./money.sh
RATE=2 # ghost() {
total() {
  ghost="§(echo "}")" count=§{#items}
  cat <<'TEXT'
ghost() {
TEXT
  case §1 in a) echo \{ ;; esac
}
function cart-size
{
  :
}`,
    outline: `
      variable RATE 2-2; function total 3-9; function cart-size 10-13`,
  },
  "Cart.kt": {
    text: raw`
import shop.Money
const val RATE = 2
@Serializable
data class Cart<T>(
  val items: List<T>,
  ghost: Int,
) : Base(),
  Sized {
  val size: Int
    get() = "§{name("}")}".length
  fun ´adds an item´() {
    val ghost = """fun ghost() {"""
  }
  companion object {
    fun empty() =
      Cart()
  }
}
suspend fun <T> Cart<T>.total(): Int = 1
enum class Tax { LOW, HIGH }
interface Sized { fun size(): Int }`,
    outline: `
      constant RATE 2-2; class Cart 3-18; field Cart.items 5-5; field Cart.size 9-10;
      method Cart.adds an item 11-13; method Cart.empty 15-16; method Cart.total 19-19; enum Tax 20-20;
      variant Tax.LOW 20-20; variant Tax.HIGH 20-20; interface Sized 21-21; method Sized.size 21-21?`,
  },
  "Cart.swift": {
    text: raw`
import Foundation
@available(iOS 13, *)
public final class Cart<T>: Base where T: Item {
  private(set) var items: [T] = []
  var size: Int { "\(name(")"))".count }
  init?(size: Int) {}
  class func total(
    _ count: Int
  ) async throws -> Int {
    let ghost = #""func ghost() {"#
  }
}
enum Tax { case low, high(Int) }
protocol Sized { func size() -> Int }
extension Cart: Sized {
  static func == (a: Cart, b: Cart) -> Bool { true }
}`,
    outline: `
      class Cart 2-12; field Cart.items 4-4; property Cart.size 5-5; method Cart.init 6-6; method Cart.total 7-11;
      enum Tax 13-13; variant Tax.low 13-13; variant Tax.high 13-13; interface Sized 14-14;
      method Sized.size 14-14?; extension Cart 15-17?; method Cart.== 16-16`,
  },
  "Cart.scala": {
    text: raw`
import shop.{Money, Tax}
final case class Cart[T](items: List[T])
    extends Base {
  private[shop] val rate = '{'
  @tailrec
  def total(count: Int)(implicit tax: Tax): Int =
    val ghost = """def ghost = {"""
    count
  def ++(other: Cart[T]) = this
}
trait Sized { def size: Int }
object Shop:
  def open(): Unit =
    ()
end Shop
enum Tax:
  case Low, High`,
    outline: `
      class Cart 2-10; field Cart.items 2-2; field Cart.rate 4-4; method Cart.total 5-8; method Cart.++ 9-9;
      interface Sized 11-11; method Sized.size 11-11?; class Shop 12-15; method Shop.open 13-14; enum Tax 16-17;
      variant Tax.Low 17-17; variant Tax.High 17-17`,
  },
  "cart.ex": {
    text: raw`
defmodule Shop.Cart do
  alias Shop.Money
  @type t :: map
  @moduledoc """
  def ghost do
  """
  @spec total(t) :: integer
  def total(cart)
      when is_map(cart) do
    ~s(end #{?"})
  rescue
    _ -> 0
  end
  defp empty?(cart),
    do: cart == %{}
  defmacro each(block) do
  end
end`,
    outline: `
      module Cart 1-18; type Cart.t 3-3; function Cart.total 7-13; function Cart.empty? 14-15;
      macro Cart.each 16-17`,
  },
  "cart.lua": {
    text: raw`
local money = require("money")
local Cart = {
  size = function() return 1 end,
}
--[[
function ghost()
]]
function Cart:total(count)
  local ghost = [==[
function ghost()]]
]==]
  local function add(a, b)
    return a + b
  end
end
if Cart then
  local ghost = 1
end
Cart.empty = function()
end`,
    outline: `
      variable Cart 2-4; function Cart.size 3-3; method Cart.total 8-15; function total.add 12-14 local;
      method Cart.empty 19-20`,
  },
  "cart.md": {
    text: raw`
---
ghost: 1
---
# Carts #
´´´sh
# ghost
´´´
## Totals
Text.

Taxes
-----
- ghost
---

# Shops
<!--
# ghost
-->`,
    outline: `
      heading Carts 4-14; heading Carts.Totals 8-9; heading Carts.Taxes 11-14; heading Shops 16-19`,
  },
};
