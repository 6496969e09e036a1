# `kubectl apply -k docker` runs two nodes behind HAProxy, in the current namespace.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - kubernetes.yaml
configMapGenerator:
  - name: redoubt-proxy
    files:
      - haproxy.cfg
# Build docker/Dockerfile, push it to your registry, and name it here.
images:
  - name: redoubt
    newName: registry.example.org/redoubt
    newTag: latest
