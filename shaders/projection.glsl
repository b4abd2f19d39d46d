// Flat maps, as in src/map/projection.rs.
const vec4 EQUAL_EARTH_TERMS = vec4(1.340264, -0.081106, 0.000893, 0.003796);
const float HALF_ROOT_3 = 0.8660254;
const float MERCATOR_LAST_LATITUDE = 1.4844222;

vec2 equalEarth(float angle) {
  float a2 = angle * angle, a6 = a2 * a2 * a2;
  vec4 terms = EQUAL_EARTH_TERMS * vec4(1.0, a2, a6, a6 * a2);
  return vec2(angle * dot(terms, vec4(1.0)), dot(terms, vec4(1.0, 3.0, 7.0, 9.0)));
}

// A point's longitude from the central meridian, on the same side of the map's edge as `near`, and its latitude.
vec2 mapAngles(vec3 point, float near) {
  float lon = atan(point.x, point.z) - map.x;
  return vec2(lon - 2.0 * PI * round((lon - near) / (2.0 * PI)), atan(point.y, length(point.xz)));
}

bool isOffMap(vec2 angles) {
  return abs(angles.x) > PI || (projection == MERCATOR && abs(angles.y) > MERCATOR_LAST_LATITUDE);
}

vec4 mapPosition(vec2 angles) {
  vec2 place = angles;
  if (projection == EQUAL_EARTH) {
    float angle = asin(HALF_ROOT_3 * sin(angles.y));
    vec2 curve = equalEarth(angle);
    place = vec2(angles.x * cos(angle) / (HALF_ROOT_3 * curve.y), curve.x);
  } else if (projection == MERCATOR) {
    place.y = log(tan(clamp(angles.y, -1.55, 1.55) * 0.5 + PI * 0.25));
  }
  return vec4((place - vec2(0.0, map.y)) * map.zw + vec2(mapShift, 0.0), 0.0, 1.0);
}

// The longitude from the central meridian and the latitude at a screen point. Off the map, the longitude passes PI.
vec2 mapAnglesAt(vec2 screen) {
  vec2 place = (screen - vec2(mapShift, 0.0)) / map.zw + vec2(0.0, map.y);
  if (abs(place.y) > mapExtent.y) return vec2(9.0, 0.0);
  if (projection == EQUAL_EARTH) {
    float angle = place.y / EQUAL_EARTH_TERMS.x;
    for (int i = 0; i < 3; i++) angle -= (equalEarth(angle).x - place.y) / equalEarth(angle).y;
    return vec2(place.x * HALF_ROOT_3 * equalEarth(angle).y / cos(angle), asin(clamp(sin(angle) / HALF_ROOT_3, -1.0, 1.0)));
  }
  return projection == MERCATOR ? vec2(place.x, 2.0 * atan(exp(place.y)) - PI * 0.5) : place;
}
