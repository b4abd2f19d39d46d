// Stands in for theme.glsl on a planet in Earth's colours, whose shaders are then smaller and quicker.
#define isSeaAglow() false
#define themedWater(earthly) (earthly)
#define themed(earthly) (earthly)
#define themedAir(earthly) (earthly)
