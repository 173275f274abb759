-- Turns closed paths into triangles. A point is {x, y}; a trim's also has its place along and across the band.

local geometry = {}

-- World units: a quarter of a pixel at the tour's closest.
local TOLERANCE = 0.1

-- `values` is x and y of the start, and then of three points for each cubic curve.
function geometry.flatten(values)
    local points = {}
    for i = 1, #values - 7, 6 do
        local x0, y0, x1, y1, x2, y2, x3, y3 = unpack(values, i, i + 7)
        local bend = math.sqrt(math.max((x0 - 2 * x1 + x2) ^ 2 + (y0 - 2 * y1 + y2) ^ 2,
                                        (x1 - 2 * x2 + x3) ^ 2 + (y1 - 2 * y2 + y3) ^ 2))
        local steps = math.max(1, math.ceil(math.sqrt(0.75 * bend / TOLERANCE)))
        for step = 0, steps - 1 do
            local t = step / steps
            local a, b, c, d = (1 - t) ^ 3, 3 * t * (1 - t) ^ 2, 3 * t ^ 2 * (1 - t), t ^ 3
            points[#points + 1] = {a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3}
        end
    end
    return points
end

local function turn(a, b, c)
    return (b[1] - a[1]) * (c[2] - a[2]) - (b[2] - a[2]) * (c[1] - a[1])
end

local function is_ear(a, b, c, ring)
    if turn(a, b, c) < 0 then return false end
    for _, point in ipairs(ring) do
        if turn(a, b, point) > 0 and turn(b, c, point) > 0 and turn(c, a, point) > 0 then return false end
    end
    return true
end

-- Of a clockwise polygon. Clipping every other ear leaves a few large triangles and a rim of small ones,
-- which share far fewer pixels than the slivers of love.math.triangulate.
function geometry.fill(points)
    local ring, corners = {unpack(points)}, {}
    local at, misses = 1, 0
    while #ring > 2 do
        local a, b, c = ring[(at - 2) % #ring + 1], ring[at], ring[at % #ring + 1]
        if is_ear(a, b, c, ring) then
            for _, corner in ipairs({a, b, c}) do corners[#corners + 1] = corner end
            table.remove(ring, at)
            misses = 0
        else
            misses = misses + 1
            assert(misses <= #ring, "a shape must be clockwise, and must not cross itself")
        end
        at = at % #ring + 1
    end
    return corners
end

-- A band centred on a smooth outline.
function geometry.trim(points, width)
    local corners, along, last_outer, last_inner = {}, 0, nil, nil
    for i = 0, #points do
        local before, point, after = points[(i - 1) % #points + 1], points[i % #points + 1], points[(i + 1) % #points + 1]
        local x, y = after[2] - before[2], before[1] - after[1]
        local scale = width / 2 / math.sqrt(x ^ 2 + y ^ 2)
        local outer = {point[1] + x * scale, point[2] + y * scale, along, 0}
        local inner = {point[1] - x * scale, point[2] - y * scale, along, width}
        if last_outer then
            for _, corner in ipairs({last_outer, outer, inner, last_outer, inner, last_inner}) do
                corners[#corners + 1] = corner
            end
        end
        last_outer, last_inner = outer, inner
        along = along + math.sqrt((after[1] - point[1]) ^ 2 + (after[2] - point[2]) ^ 2)
    end
    return corners
end

return geometry
