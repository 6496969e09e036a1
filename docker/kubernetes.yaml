# Two nodes and their proxy. kustomization.yaml adds the image's name and haproxy.cfg.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: redoubt
spec:
  serviceName: redoubt-nodes
  replicas: 2
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app: redoubt-node}
  template:
    metadata:
      labels: {app: redoubt-node}
    spec:
      # These would be REDOUBT_* variables, which the server takes for settings.
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 7420
        runAsGroup: 7420
        fsGroup: 7420
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app: redoubt-node}
      containers:
        - name: server
          image: redoubt
          env:
            - name: REDOUBT_NODE
              valueFrom:
                fieldRef: {fieldPath: metadata.name}
            # Keep it equal to the replicas.
            - {name: REDOUBT_NODES, value: "2"}
            # Set it to your cluster's range of pod addresses, and no wider.
            - {name: REDOUBT_TRUSTED_PROXIES, value: 10.244.0.0/16}
            # Keep these well below the memory limit and the volume's size.
            - {name: REDOUBT_MAX_MEMORY_MB, value: "1024"}
            - {name: REDOUBT_MAX_DISK_MB, value: "1024"}
          ports:
            - {name: players, containerPort: 7420}
          startupProbe:
            tcpSocket: {port: players}
            periodSeconds: 2
            failureThreshold: 150
          # Not /readyz: a drained node still serves its matches.
          readinessProbe:
            httpGet: {path: /healthz, port: players}
            timeoutSeconds: 5
          # Not /healthz: a restart does not mend a full disk.
          livenessProbe:
            tcpSocket: {port: players}
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}
  # The storage class must give a disk, and not a network file system.
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
---
# Gives each pod a name of its own. The proxy judges their health for itself.
apiVersion: v1
kind: Service
metadata:
  name: redoubt-nodes
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {app: redoubt-node}
  ports:
    - {name: players, port: 7420}
---
# The nodes believe any pod's X-Forwarded-For, so only the proxy may reach them.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: redoubt-nodes
spec:
  podSelector:
    matchLabels: {app: redoubt-node}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app: redoubt-proxy}
      ports:
        - port: 7420
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: redoubt-proxy
spec:
  replicas: 2
  selector:
    matchLabels: {app: redoubt-proxy}
  template:
    metadata:
      labels: {app: redoubt-proxy}
    spec:
      automountServiceAccountToken: false
      # WebSockets do not end by themselves, and clients reconnect.
      terminationGracePeriodSeconds: 5
      securityContext:
        runAsNonRoot: true
        runAsUser: 99
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: haproxy
          image: haproxy:lts
          env:
            - name: NAMESPACE
              valueFrom:
                fieldRef: {fieldPath: metadata.namespace}
            # HAProxy's resolver uses no search domains, so the names are whole.
            - name: NODE_0
              value: redoubt-0.redoubt-nodes.$(NAMESPACE).svc.cluster.local:7420
            - name: NODE_1
              value: redoubt-1.redoubt-nodes.$(NAMESPACE).svc.cluster.local:7420
          ports:
            - {name: players, containerPort: 7420}
          readinessProbe:
            tcpSocket: {port: players}
          livenessProbe:
            tcpSocket: {port: players}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - {name: config, mountPath: /usr/local/etc/haproxy, readOnly: true}
      volumes:
        - name: config
          configMap: {name: redoubt-proxy}
---
apiVersion: v1
kind: Service
metadata:
  name: redoubt
spec:
  type: LoadBalancer
  # Keeps each player's own address, for the limits and bans.
  externalTrafficPolicy: Local
  selector: {app: redoubt-proxy}
  ports:
    - {name: players, port: 7420}
