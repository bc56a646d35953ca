// Streamlit mounts a chart afresh whenever its numbers change, which flickers and starves the camera's timer.
// So a live chart is mounted once, empty, and this hands it new lines. Streamlit's bundle sets window.Plotly.

export default function ({ parentElement, data }) {
  const draw = () => {
    const chart = document.querySelector(data.chart);
    if (window.Plotly && chart?.data?.length === data.lines.x.length) window.Plotly.restyle(chart, data.lines);
    else parentElement.retry = setTimeout(draw, 300);
  };
  clearTimeout(parentElement.retry);
  draw();
  return () => clearTimeout(parentElement.retry);
}
