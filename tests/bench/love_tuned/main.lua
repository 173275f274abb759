-- Times a tour of a job of surfaces or backdrops (see scenes.py), as an expert would draw it: a static mesh a
-- style in each cell, nearest first, with a depth test and no blending, and the ground last.
-- It samples one mip level, or with BENCH_TRILINEAR two. Prints each frame's milliseconds.

local graphics = love.graphics
local tour = dofile(love.filesystem.getSource() .. "/../love_tour.lua")

local CELL_WIDTH, CELL_HEIGHT = 12800, 7200
local FORMAT = {{"VertexPosition", "float", 3}, {"VertexTexCoord", "float", 2}}

local function load_texture(path, density)
    local image = tour.load_image(path, os.getenv("BENCH_TRILINEAR") and "linear" or "nearest")
    image:setWrap("repeat", "repeat")
    return {image = image, width = image:getWidth() / density, height = image:getHeight() / density}
end

local function read_job()
    local job = {textures = {}, surfaces = {}, backdrops = {}}
    for words in tour.job_lines() do
        local kind, a, b = unpack(words)
        if kind == "camera" then
            job.start = {x = a, y = b}
        elseif kind == "texture" then
            table.insert(job.textures, load_texture(a, b))
        elseif kind == "surface" then
            table.insert(job.surfaces, {unpack(words, 2)})
        elseif kind == "backdrop" then
            local image = job.textures[a + 1].image
            table.insert(job.backdrops, {image = image, parallax = b, quad = graphics.newQuad(0, 0, 1, 1, image:getDimensions())})
        end
    end
    return job
end

-- In the order of their styles, of which the ground's is the last.
local function make_batches(job)
    local by_key, batches = {}, {}
    for index = #job.surfaces, 1, -1 do
        local style, x, y, width, height = unpack(job.surfaces[index])
        local column, row = math.floor(x / CELL_WIDTH), math.floor(y / CELL_HEIGHT)
        local key = table.concat({style, column, row}, " ")
        if not by_key[key] then
            by_key[key] = {style = style, left = column * CELL_WIDTH, top = row * CELL_HEIGHT, vertices = {}, indices = {}}
            table.insert(batches, by_key[key])
        end
        local batch, texture = by_key[key], job.textures[style + 1]
        for _, corner in ipairs({1, 2, 3, 1, 3, 4}) do table.insert(batch.indices, #batch.vertices + corner) end
        for _, corner in ipairs({{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}) do
            table.insert(batch.vertices, {corner[1], corner[2], 9 * index / #job.surfaces, corner[1] / texture.width, corner[2] / texture.height})
        end
    end
    for _, batch in ipairs(batches) do
        batch.mesh = graphics.newMesh(FORMAT, batch.vertices, "triangles", "static")
        batch.mesh:setVertexMap(batch.indices)
        batch.mesh:setTexture(job.textures[batch.style + 1].image)
        batch.vertices, batch.indices = nil, nil
    end
    table.sort(batches, function(a, b) return a.style < b.style end)
    return batches
end

local function draw(job, batches, frame)
    local x, y, zoom = tour.camera(job.start, frame)
    local width, height = graphics.getWidth() / zoom, graphics.getHeight() / zoom
    local left, top = x - width / 2, y - height / 2
    graphics.origin()
    graphics.scale(zoom)
    for index, backdrop in ipairs(job.backdrops) do
        graphics.setBlendMode(index == 1 and "none" or "alpha")
        backdrop.quad:setViewport(x * backdrop.parallax - width / 2, y * backdrop.parallax - height / 2, width, height)
        graphics.draw(backdrop.image, backdrop.quad)
    end
    if #batches > 0 then graphics.clear(0.1, 0.1, 0.15) end
    graphics.translate(-left, -top)
    for _, batch in ipairs(batches) do
        if batch.left + CELL_WIDTH > left and batch.left < left + width and batch.top + CELL_HEIGHT > top and batch.top < top + height then
            graphics.draw(batch.mesh)
        end
    end
    graphics.present()
end

function love.run()
    local job = read_job()
    local batches = make_batches(job)
    graphics.setBlendMode("none")
    if #batches > 0 then graphics.setDepthMode("less", true) end
    return tour.run(function(frame) draw(job, batches, frame) end)
end
