local tour = dofile(love.filesystem.getSource() .. "/../love_tour.lua")

function love.conf(settings) tour.configure(settings, {depth = 24, stencil = false}) end
