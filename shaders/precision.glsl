// Phones would otherwise use 16 bits, which cannot place a tile.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArray;
precision highp sampler3D;
precision highp samplerCube;
precision highp sampler2DArrayShadow;
