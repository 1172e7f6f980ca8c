/* The nRF51822 of a BBC micro:bit v1. The last four of its 256 pages of flash hold the saved game. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 252K
  GAME : ORIGIN = 0x0003F000, LENGTH = 4K
  RAM : ORIGIN = 0x20000000, LENGTH = 16K
}

_game_start = ORIGIN(GAME);
_game_end = ORIGIN(GAME) + LENGTH(GAME);

/* Keep this with the range. With fewer pages, power cuts could lose the game. */
_page_size = 1K;
ASSERT(LENGTH(GAME) >= 3 * _page_size, "the saved game needs three or more whole pages");
