/*part extras*/
// Flat maps, as in src/map/projection.rs.
const vec4 EQUAL_EARTH_TERMS = vec4(1.340264, -0.081106, 0.000893, 0.003796);
const vec4 ROBINSON_WIDTH = vec4(0.8488, -0.116861, -0.047867, 0.012066), ROBINSON_HEIGHT = vec4(0.963477, -0.007393, 0.001172, -0.006037);
const float HALF_ROOT_3 = 0.8660254, ROOT_2 = 1.4142136;
const float MERCATOR_LAST_LATITUDE = 1.4844222;

vec2 equalEarth(float angle) {
  float a2 = angle * angle, a6 = a2 * a2 * a2;
  vec4 terms = EQUAL_EARTH_TERMS * vec4(1.0, a2, a6, a6 * a2);
  return vec2(angle * dot(terms, vec4(1.0)), dot(terms, vec4(1.0, 3.0, 7.0, 9.0)));
}

// The width of a radian of longitude at a latitude, and that latitude's y.
vec2 robinson(float lat) {
  float square = lat * lat;
  vec4 powers = vec4(1.0, square, square * square, square * square * square);
  return vec2(dot(ROBINSON_WIDTH, powers), lat * dot(ROBINSON_HEIGHT, powers));
}

// Tilts a point toward the south, so that an azimuthal map's middle lies on the z axis.
vec3 tilted(vec3 point, float angle) {
  return vec3(point.x, point.y * cos(angle) - point.z * sin(angle), point.y * sin(angle) + point.z * cos(angle));
}

vec3 fromMiddle(vec2 angles) {
  return tilted(vec3(cos(angles.y) * sin(angles.x), sin(angles.y), cos(angles.y) * cos(angles.x)), mapLatitude);
}

// A point's longitude from the central meridian, on the same side of the map's edge as `near`, and its latitude.
vec2 mapAngles(vec3 point, float near) {
  float lon = atan(point.x, point.z) - map.x;
  return vec2(lon - 2.0 * PI * round((lon - near) / (2.0 * PI)), atan(point.y, length(point.xz)));
}

bool isOffMap(vec2 angles) {
  if (projection == AZIMUTHAL) return fromMiddle(angles).z < -0.5;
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
  } else if (projection == ROBINSON) {
    place = robinson(angles.y) * vec2(angles.x, 1.0);
  } else if (projection == MOLLWEIDE) {
    // Newton's method, for twice the angle that is left to the pole.
    float cap = PI * (1.0 - abs(sin(angles.y))), left = pow(6.0 * cap, 1.0 / 3.0);
    for (int i = 0; i < 3 && cap > 1e-4; i++) left -= (left - sin(left) - cap) / (1.0 - cos(left));
    place = ROOT_2 * vec2(angles.x * sin(0.5 * left) * 2.0 / PI, sign(angles.y) * cos(0.5 * left));
  } else if (projection == AZIMUTHAL) {
    vec3 point = fromMiddle(angles);
    place = point.xy * sqrt(2.0 / max(1.0 + point.z, 1e-3));
  }
  return vec4((place - vec2(0.0, map.y)) * map.zw + vec2(mapShift, 0.0), 0.0, 1.0);
}

// The longitude from the central meridian and the latitude at a screen point. Off the map, the longitude passes PI.
vec2 mapAnglesAt(vec2 screen) {
  vec2 place = (screen - vec2(mapShift, 0.0)) / map.zw + vec2(0.0, map.y);
  if ((projection == AZIMUTHAL ? length(place) : abs(place.y)) > mapTop) return vec2(9.0, 0.0);
  if (projection == AZIMUTHAL) {
    vec3 point = tilted(vec3(place * sqrt(1.0 - 0.25 * dot(place, place)), 1.0 - 0.5 * dot(place, place)), -mapLatitude);
    return vec2(atan(point.x, point.z), atan(point.y, length(point.xz)));
  }
  if (projection == ROBINSON) {
    float lat = place.y;
    for (int i = 0; i < 12; i++) lat -= (robinson(lat).y - place.y) / (1.0 - 0.17 * lat * lat);
    return vec2(place.x / robinson(lat).x, lat);
  }
  if (projection == MOLLWEIDE) {
    float twice = 2.0 * atan(place.y, sqrt(max(2.0 - place.y * place.y, 1e-7)));
    return vec2(place.x * PI / (2.0 * ROOT_2 * cos(0.5 * twice)), asin(clamp((twice + sin(twice)) / PI, -1.0, 1.0)));
  }
  if (projection == EQUAL_EARTH) {
    float angle = place.y / EQUAL_EARTH_TERMS.x;
    for (int i = 0; i < 3; i++) angle -= (equalEarth(angle).x - place.y) / equalEarth(angle).y;
    return vec2(place.x * HALF_ROOT_3 * equalEarth(angle).y / cos(angle), asin(clamp(sin(angle) / HALF_ROOT_3, -1.0, 1.0)));
  }
  return projection == MERCATOR ? vec2(place.x, 2.0 * atan(exp(place.y)) - PI * 0.5) : place;
}
/*end*/
