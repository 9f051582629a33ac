#include "sound.h"

#define __ HOLD
#define xx REST
#define BARS(bars) bars, bars + sizeof bars / sizeof(Bar)

static const Bar theme[] = {
    {G2,  MAJOR, {B4,  __, D5,  __,  Fs5, __, E5,  D5}},
    {A2,  MAJOR, {E5,  __, __,  Cs5, A4,  __, B4,  Cs5}},
    {Fs2, MINOR, {Cs5, __, E5,  __,  A5,  __, Fs5, E5}},
    {B2,  MINOR, {Fs5, __, __,  D5,  B4,  __, xx,  __}},
    {G2,  MAJOR, {B4,  __, D5,  __,  G5,  __, Fs5, G5}},
    {A2,  MAJOR, {A5,  __, __,  E5,  Cs5, __, D5,  E5}},
    {D3,  MAJOR, {Fs5, __, A5,  Fs5, E5,  __, D5,  E5}},
    {D3,  MAJOR, {D5,  __, __,  __,  xx,  __, E5,  Fs5}},
    {E2,  MINOR, {G5,  __, Fs5, G5,  B5,  __, G5,  __}},
    {Fs2, MINOR, {A5,  __, Fs5, __,  Cs5, __, E5,  Fs5}},
    {G2,  MAJOR, {G5,  __, Fs5, G5,  B5,  __, D6,  __}},
    {A2,  MAJOR, {Cs6, __, B5,  A5,  E5,  __, Fs5, A5}},
    {G2,  MAJOR, {B5,  __, __,  A5,  G5,  __, D5,  __}},
    {A2,  MAJOR, {A5,  __, __,  G5,  E5,  __, Cs5, __}},
    {B2,  MINOR, {D5,  __, Fs5, __,  B5,  __, A5,  Fs5}},
    {A2,  MAJOR, {E5,  __, __,  __,  xx,  __, A4,  __}},
};

static const Bar owl[] = {
    {B2,  MINOR, {B4,  xx, B4,  D5,  Fs5, __, F5,  Fs5}},
    {G2,  MAJOR, {G5,  __, Fs5, D5,  B4,  __, D5,  __}},
    {E2,  MINOR, {E5,  xx, E5,  G5,  B5,  __, As5, B5}},
    {Fs2, MAJOR, {Cs6, __, As5, Fs5, E5,  D5, Cs5, As4}},
};

static const Bar farewell[] = {
    {G2,  MINOR, {D6,  __, As5, __,  G5,  __, E5,  __}},
    {D3,  MAJOR, {Fs5, __, E5,  __,  D5,  __, __,  __}},
};

const Song title_song = {BARS(theme), 10, false, true};
const Song flight_song = {BARS(theme), 7, true, true};
const Song owl_song = {BARS(owl), 5, true, true};
const Song farewell_song = {BARS(farewell), 8, false, false};
